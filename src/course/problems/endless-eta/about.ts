import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Endless Wait",
  summary: "Give an old RestTemplate call the limits and the fallback that it never had.",
  level: "medium",
  kind: "survive the outage",
};
