import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Nobody Reads the Dead Letters",
  summary: "Since an upgrade of Spring, no failed order has been refunded.",
  level: "easy",
  kind: "fix the bug",
};
