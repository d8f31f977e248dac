import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Admission Without an Audit",
  summary: "An endpoint gives no result and no error, and for some patients one step never runs.",
  level: "hard",
  kind: "fix the bug",
};
