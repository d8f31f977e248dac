import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Stuck Token",
  summary: "Every customer at the counter gets token 1, although the waiting time is fresh.",
  level: "easy",
  kind: "fix the bug",
};
