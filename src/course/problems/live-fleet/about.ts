import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Dispatcher's Screen",
  summary: "Turn a slow list into live events that a browser can listen for.",
  level: "easy",
  kind: "write it",
};
