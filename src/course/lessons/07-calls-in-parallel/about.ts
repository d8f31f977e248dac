import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Calls in parallel",
  summary:
    "Run independent calls together with zip and merge, take the first answer, and limit how many calls are under way.",
  part: "Calling services",
  problems: ["admission-card", "lunch-rush", "second-chance"],
  explains: {},
};
