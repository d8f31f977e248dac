import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Record That Will Not Leave",
  summary: "One malformed admission stops CityCare's wards, despite a dead-letter topic.",
  level: "hard",
  kind: "fix the bug",
};
