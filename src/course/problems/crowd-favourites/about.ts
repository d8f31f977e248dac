import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Crowd Favourites",
  summary: "Turn a Flux of ratings into one JSON list of the films that enough people voted for.",
  level: "easy",
  kind: "write it",
};
