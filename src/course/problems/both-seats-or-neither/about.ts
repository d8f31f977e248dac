import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Both Seats or Neither",
  summary: "A booking is refused, yet one of its seats can never be sold again.",
  level: "medium",
  kind: "fix the bug",
};
