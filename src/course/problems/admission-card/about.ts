import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Slow Admission Card",
  summary: "Three calls run in turn, though only one of them needs another's answer.",
  level: "easy",
  kind: "make it faster",
};
