import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Circuit breakers and fallbacks",
  summary:
    "Stop calling a service that is down, answer honestly without it, and notice when it is back.",
  part: "Calling services",
  problems: ["breaker-never-opens", "typos-close-the-desk", "night-admissions"],
  explains: {},
};
