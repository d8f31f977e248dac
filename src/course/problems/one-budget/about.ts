import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Plan B on the Same Clock",
  summary:
    "A call and its fallback share one deadline, and the fallback gets all the time that is left.",
  level: "medium",
  kind: "survive the outage",
};
