import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Out of the Way",
  summary: "Retry one order for half a minute, without making any other wait.",
  level: "easy",
  kind: "make it faster",
};
