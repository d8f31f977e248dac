import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Backpressure",
  summary:
    "Let a slow consumer set the pace, and decide what to keep and what to lose when the source cannot wait.",
  part: "Streams",
  problems: ["overrun-poller", "stale-map", "pages-on-demand"],
  explains: {},
};
