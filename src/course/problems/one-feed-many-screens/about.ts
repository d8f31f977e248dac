import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "TiffinBox One Feed, Many Screens",
  summary:
    "Share one live connection, give newcomers the latest value, and hang up when nobody watches.",
  level: "medium",
  kind: "write it",
};
