import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Hot streams: cache, share and Sinks",
  summary:
    "Let many subscribers use one request or one live feed, and push your own events into a Flux.",
  part: "Streams",
  problems: ["one-eta-for-all", "one-feed-many-screens", "silent-bell"],
  explains: {},
};
