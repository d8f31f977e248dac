import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Doctors on the Ward",
  summary: "Three names are wanted, and CityCare's whole staff table is read to find them.",
  level: "easy",
  kind: "make it faster",
};
