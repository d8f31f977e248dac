import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Bed Desk",
  summary: "Ask the hospital's ward service for free beds, and answer in a sentence.",
  level: "easy",
  kind: "write it",
};
