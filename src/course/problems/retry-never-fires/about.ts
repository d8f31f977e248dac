import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Retry That Never Fires",
  summary: "The code retries twice on a timeout, but the kitchen sees only one request.",
  level: "easy",
  kind: "fix the bug",
};
