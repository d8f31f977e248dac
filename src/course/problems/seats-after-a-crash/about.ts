import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Seats After a Crash",
  summary: "Each time the box office crashes, some customers get two seats.",
  level: "hard",
  kind: "survive the outage",
};
