import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Leaky Handler",
  summary:
    "One handler answers every error with 200 and an internal address. Give each failure its own answer.",
  level: "medium",
  kind: "fix the bug",
};
