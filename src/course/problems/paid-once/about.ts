import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Paid Once",
  summary: "The till's books do not add up: some payments are missing, and some are there twice.",
  level: "hard",
  kind: "survive the outage",
};
