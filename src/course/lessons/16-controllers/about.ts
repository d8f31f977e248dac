import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Controllers, routes and error handlers",
  summary:
    "Serve requests on WebFlux: choose statuses, check input, and turn every failure into a safe answer in one place.",
  part: "Serving",
  problems: ["order-counter", "leaky-handler", "members-only"],
  explains: {},
};
