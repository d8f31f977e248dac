import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Overrun Poller",
  summary: "A job that runs on a timer crashes whenever the service is slower than the timer.",
  level: "easy",
  kind: "fix the bug",
};
