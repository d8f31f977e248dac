import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Timeouts and the pool",
  summary:
    "Put a limit on each wait in a call: for a connection from the pool, for connecting, for the response, and for the whole.",
  part: "Calling services",
  problems: ["slow-drip", "one-budget", "crowded-pool"],
  explains: { "no-timeout": "No timeout at all" },
};
