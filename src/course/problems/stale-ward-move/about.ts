import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Move That Came Back",
  summary: "A retried event puts a patient back in the ward that they have left.",
  level: "medium",
  kind: "fix the bug",
};
