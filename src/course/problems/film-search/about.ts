import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Search for Anything",
  summary:
    "Pass a user's words and an optional genre to a search, and report the total from a header.",
  level: "medium",
  kind: "write it",
};
