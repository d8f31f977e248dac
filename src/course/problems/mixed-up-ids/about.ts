import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Mixed-up Ids",
  summary:
    "Under load, calls go out with another customer's request id. Make the id follow its request.",
  level: "hard",
  kind: "fix the bug",
};
