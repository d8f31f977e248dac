import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Tell the Caller the Truth",
  summary:
    "Answer 404 for a booking that does not exist, and 502 for every failure of the service.",
  level: "easy",
  kind: "write it",
};
