import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "A Menu with One Dish",
  summary: "The kitchen sends a list of dishes, and the menu board shows one, in brackets.",
  level: "easy",
  kind: "fix the bug",
};
