import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Shuffled Watchlist",
  summary: "A customer's list comes back in a different order, and the obvious fix is too slow.",
  level: "medium",
  kind: "fix the bug",
};
