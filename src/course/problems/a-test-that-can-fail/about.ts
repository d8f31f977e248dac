import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "A Test That Can Fail",
  summary: "The bed report's test stayed green all through last week's outage.",
  level: "easy",
  kind: "fix the bug",
};
