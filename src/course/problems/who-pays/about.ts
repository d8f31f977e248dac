import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Who Pays?",
  summary: "Fall back to a second call when the first has no value, but never when it fails.",
  level: "easy",
  kind: "write it",
};
