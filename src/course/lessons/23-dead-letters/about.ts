import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Retries, poison records and dead letters",
  summary:
    "Decide what happens when a listener throws: how long to try, what waits meanwhile, and where hopeless records go.",
  part: "Messaging",
  problems: ["quiet-dead-letters", "retry-what-can-heal", "poison-admission"],
  explains: {
    "poison-record": "A record that cannot be read",
    "failing-recoverer": "The dead letter cannot be published",
    "unread-dead-letters": "Listening on the old name",
  },
};
