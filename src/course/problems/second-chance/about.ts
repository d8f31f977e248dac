import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "A Second Request, Just in Case",
  summary: "Now and then one request sticks. Send a spare, and take whichever answers first.",
  level: "hard",
  kind: "make it faster",
};
