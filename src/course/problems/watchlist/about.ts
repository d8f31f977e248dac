import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "A Watchlist That Bends",
  summary: "In one fan-out, skip some failures, mark others, and let one kind stop everything.",
  level: "hard",
  kind: "survive the outage",
};
