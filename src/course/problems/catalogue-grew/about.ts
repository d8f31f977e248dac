import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Catalogue Grew",
  summary: "A good 200 response fails, and raising the limit changed nothing.",
  level: "medium",
  kind: "fix the bug",
};
