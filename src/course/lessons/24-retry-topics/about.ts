import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Retry topics",
  summary:
    "Let a failing order wait somewhere else, so that the others go on, and see what that costs.",
  part: "Messaging",
  problems: ["out-of-the-way", "stale-ward-move", "lunch-pipeline"],
  explains: {},
};
