import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Feed That Starts Over",
  summary: "A stream breaks halfway. Connect again without sending any car twice.",
  level: "hard",
  kind: "survive the outage",
};
