import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Delivered Before It Was Cooked",
  summary: "TiffinBox's tracking page shows an order's steps in the wrong order.",
  level: "easy",
  kind: "fix the bug",
};
