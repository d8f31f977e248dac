import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Ambulance Arrivals",
  summary: "Look patients up together, but admit them strictly one at a time, most urgent first.",
  level: "hard",
  kind: "make it faster",
};
