import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Tickets Stuck Behind a Background Job",
  summary: "A slow refresh takes every connection, and quick calls queue behind it.",
  level: "hard",
  kind: "make it faster",
};
