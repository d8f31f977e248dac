import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Sheds the Load",
  summary: "Refuse at once what cannot be served, and never lose count, however a request ends.",
  level: "hard",
  kind: "survive the outage",
};
