import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "MVC, virtual threads or WebFlux?",
  summary:
    "Put one endpoint under load on three servers, find where the queue forms, and decide whether to migrate.",
  part: "Serving",
  problems: ["async-made-it-worse", "kitchen-at-capacity", "shed-the-load"],
  explains: {},
};
