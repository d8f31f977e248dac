import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Half an Audit",
  summary: "Since the audit listener was added, only some orders are billed.",
  level: "easy",
  kind: "fix the bug",
};
