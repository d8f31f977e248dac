import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox One ETA for All",
  summary:
    "Serve a lunchtime crowd from one call to the kitchen, without serving it one old failure.",
  level: "easy",
  kind: "make it faster",
};
