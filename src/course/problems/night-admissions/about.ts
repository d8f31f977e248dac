import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Night Admissions",
  summary:
    "The CityCare capstone: four calls, time limits, a breaker and fallbacks, on a night when anything may fail.",
  level: "hard",
  kind: "survive the outage",
};
