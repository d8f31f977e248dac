import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox First Car",
  summary: "An endpoint waits nine seconds for ninety cars, and needs only one of them.",
  level: "medium",
  kind: "make it faster",
};
