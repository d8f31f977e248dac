import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Costly Cache Hit",
  summary: "The cache has the film, yet every request still pays for the fallback.",
  level: "medium",
  kind: "fix the bug",
};
