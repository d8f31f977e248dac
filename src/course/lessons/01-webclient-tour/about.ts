import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "WebClient in ten minutes",
  summary:
    "Build a cinema's endpoints on a ratings service: one call, many values, two calls at once, failures and a POST.",
  part: "Start",
  problems: ["bed-desk", "order-preview"],
  explains: {},
};
