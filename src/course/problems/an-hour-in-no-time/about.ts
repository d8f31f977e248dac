import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Thirty-Five Minutes in No Time",
  summary:
    "Test a message that is due in 35 minutes, in seconds, and prove that it is neither early nor late.",
  level: "medium",
  kind: "make it faster",
};
