import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Repositories, transactions and a cache",
  summary:
    "Keep CineGo's films and seats in a database without holding a thread, book all or nothing, and put Redis in front.",
  part: "Serving",
  problems: ["doctors-on-the-ward", "both-seats-or-neither", "rating-cache"],
  explains: {},
};
