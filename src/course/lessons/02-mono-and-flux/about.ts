import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Waiting, and one value or many",
  summary:
    "See what a waiting thread costs, how a Mono and a Flux deliver results without one, and how each of them ends.",
  part: "Mono and Flux",
  problems: ["crowd-favourites", "blank-wristband", "first-car"],
  explains: {},
};
