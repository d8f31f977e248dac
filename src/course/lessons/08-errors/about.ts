import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "When a call fails",
  summary:
    "Tell the kinds of failure apart, recover from the ones you expect, and give your own caller a status that is true.",
  part: "Calling services",
  problems: ["honest-status", "no-beds", "watchlist"],
  explains: {
    "unhandled-error": "Choose your own status",
    "swallowed-status": "An error that is built from a missing body",
  },
};
