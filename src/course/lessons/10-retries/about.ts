import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Retries",
  summary:
    "Try again after failures that pass, without flooding the service and without booking anything twice.",
  part: "Calling services",
  problems: ["retry-never-fires", "fallback-lost", "gentle-retries", "premiere-night"],
  explains: {
    "timeout-below-retry": "The only timeout is below the retry",
    "repeated-post": "Retry a POST safely",
    "retried-client-error": "Retry only what can pass",
  },
};
