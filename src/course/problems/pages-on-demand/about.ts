import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Pages on Demand",
  summary: "Turn a paged search into a Flux that fetches a page only when more films are wanted.",
  level: "hard",
  kind: "write it",
};
