import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Nothing happens until you subscribe",
  summary:
    "Tell the code that runs while a chain is built from the code that runs for each subscriber, and move work between them.",
  part: "Mono and Flux",
  problems: ["stuck-token", "booked-twice", "attempt-numbers"],
  explains: {
    "never-subscribed": "A chain that nobody subscribes to",
    "result-discarded": "A step added to nothing",
  },
};
