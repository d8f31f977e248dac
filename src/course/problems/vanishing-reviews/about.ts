import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Vanishing Reviews",
  summary: "After a move to RestClient, every reviewer is thanked and no review is saved.",
  level: "easy",
  kind: "fix the bug",
};
