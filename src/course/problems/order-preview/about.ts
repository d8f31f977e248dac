import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Order Preview",
  summary: "Fetch the menu and the delivery time together, from a kitchen that often fails.",
  level: "medium",
  kind: "survive the outage",
};
