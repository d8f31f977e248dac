import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Listeners, groups and offsets",
  summary:
    "Read the orders in the kitchen: share the work in a group, and see what a commit saves and what a crash repeats.",
  part: "Messaging",
  problems: ["half-an-audit", "skipped-acknowledgement", "seats-after-a-crash"],
  explains: {
    "missed-by-latest": "A new group misses the past",
    "unacknowledged-record": "Skipping the acknowledgement to get a retry",
  },
};
