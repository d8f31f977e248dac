import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Blank Wristbands",
  summary: "A label is right on a quiet day and blank on a busy one. Find the race and remove it.",
  level: "easy",
  kind: "fix the bug",
};
