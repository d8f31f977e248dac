import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Frozen Greeting",
  summary:
    "A blocking library call in the middle of a chain freezes the whole server. Move it, and limit it.",
  level: "medium",
  kind: "make it faster",
};
