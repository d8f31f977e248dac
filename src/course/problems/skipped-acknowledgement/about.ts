import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Not Acknowledged, Not Redelivered",
  summary: "The listener skips the acknowledgement to get a retry, and the order never comes back.",
  level: "medium",
  kind: "fix the bug",
};
