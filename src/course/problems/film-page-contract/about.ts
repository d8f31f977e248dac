import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "The Film Page's Contract",
  summary: "Write tests that catch every broken promise of an endpoint, and raise no false alarm.",
  level: "hard",
  kind: "write it",
};
