import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CityCare Typos Close the Desk",
  summary:
    "A breaker opens for a healthy service, and stays closed for a silent one. Make it count the right things.",
  level: "medium",
  kind: "fix the bug",
};
