import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox Order Counter",
  summary:
    "Refuse bad orders before they reach the kitchen, and answer good ones with 201 and an address.",
  level: "easy",
  kind: "write it",
};
