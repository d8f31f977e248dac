import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Building requests",
  summary:
    "Share one client, fill in addresses safely, send headers and bodies, and read lists, statuses and headers.",
  part: "Calling services",
  problems: ["one-dish-menu", "film-search", "box-office-booking"],
  explains: { "client-per-request": "A new client for every request" },
};
