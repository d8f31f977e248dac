import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Attempt Numbers",
  summary: "Give each retry its own header, with a count that starts again for every caller.",
  level: "medium",
  kind: "write it",
};
