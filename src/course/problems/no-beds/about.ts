import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Night with No Beds",
  summary: "For twenty minutes every ward looked full, and no error was logged.",
  level: "medium",
  kind: "fix the bug",
};
