import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Stale Map",
  summary:
    "A display falls further behind with every update. Skip the old ones, but never the last.",
  level: "medium",
  kind: "make it faster",
};
