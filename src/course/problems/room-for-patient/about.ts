import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Room for a Patient",
  summary: "Use one call's answer to make the next, and put both answers in one sentence.",
  level: "easy",
  kind: "write it",
};
