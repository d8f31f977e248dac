import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Never block the event loop",
  summary:
    "See which thread runs your code, move blocking work to boundedElastic, and carry request data in the Context.",
  part: "Serving",
  problems: ["worked-in-the-test", "frozen-greeting", "mixed-up-ids"],
  explains: { "blocking-on-non-blocking-thread": "One wait stops everybody" },
};
