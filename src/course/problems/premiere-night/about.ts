import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Capstone: Premiere Night",
  summary:
    "Build a checkout from parallel calls, timeouts, safe retries and fallbacks, and never book twice.",
  level: "hard",
  kind: "survive the outage",
};
