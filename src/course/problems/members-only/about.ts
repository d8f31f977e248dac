import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Members Only",
  summary:
    "Write a filter that asks another service about each caller, without blocking and without hiding errors.",
  level: "hard",
  kind: "write it",
};
