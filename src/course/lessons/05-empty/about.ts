import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Empty is an answer",
  summary:
    "Handle a Mono that completes with no value, and find out why steps after it silently never run.",
  part: "Mono and Flux",
  problems: ["who-pays", "costly-cache-hit", "missing-audit"],
  explains: { "zip-with-empty-source": "Empty meets zip" },
};
