import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Timeout That Never Came",
  summary: "The client has a response timeout of half a second, and a call still takes nine.",
  level: "easy",
  kind: "fix the bug",
};
