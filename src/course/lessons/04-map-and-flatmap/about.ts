import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "map, flatMap and concatMap",
  summary:
    "Use one answer to make the next call, and choose whether many calls run together, in order, or one at a time.",
  part: "Mono and Flux",
  problems: ["room-for-patient", "shuffled-watchlist", "ambulance-arrivals"],
  explains: { "nested-publisher": "When map is not enough" },
};
