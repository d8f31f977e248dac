import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Patient Card",
  summary: "Make a blocking HTTP interface reactive, and keep every answer exactly as it was.",
  level: "hard",
  kind: "make it faster",
};
