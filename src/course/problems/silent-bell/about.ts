import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Silent Bell",
  summary:
    "The pickup screens ring once after each restart, sometimes for an old order, and then never again.",
  level: "hard",
  kind: "fix the bug",
};
