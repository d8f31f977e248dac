import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Fallback That Stopped Working",
  summary: "A retry was added to make things safer, and now a busy kitchen gives a 500.",
  level: "medium",
  kind: "fix the bug",
};
