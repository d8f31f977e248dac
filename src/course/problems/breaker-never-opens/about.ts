import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare: The Breaker That Never Opens",
  summary: "Twenty calls fail, and all twenty go out. Size a breaker for a quiet ward.",
  level: "easy",
  kind: "fix the bug",
};
