import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Retry Only What Can Heal",
  summary: "Give the kitchen three chances, a wrong order none, and lose neither.",
  level: "medium",
  kind: "write it",
};
