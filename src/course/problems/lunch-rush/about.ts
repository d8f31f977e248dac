import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Lunch Rush",
  summary: "A large office orders lunch, and the kitchen answers 429.",
  level: "medium",
  kind: "fix the bug",
};
