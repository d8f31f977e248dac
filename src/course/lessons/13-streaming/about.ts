import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Streaming: JSON, NDJSON and SSE",
  summary:
    "Read a response while it is still arriving, pass it on as a live stream, and stay under the buffer limit.",
  part: "Streams",
  problems: ["live-fleet", "catalogue-grew", "broken-feed"],
  explains: {},
};
