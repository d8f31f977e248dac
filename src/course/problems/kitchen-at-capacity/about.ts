import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Kitchen at Capacity",
  summary:
    "Virtual threads removed the only limit on calls to the kitchen. Put one back, for all requests together.",
  level: "medium",
  kind: "survive the outage",
};
