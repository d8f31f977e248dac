import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "CineGo Booked Twice",
  summary:
    "One click makes several bookings, and the log and the customer disagree about its number.",
  level: "medium",
  kind: "fix the bug",
};
