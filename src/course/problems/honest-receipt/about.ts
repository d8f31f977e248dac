import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "An Honest Receipt",
  summary: "Promise an order only once the broker has it, without holding a thread.",
  level: "medium",
  kind: "write it",
};
