import type { LessonAbout } from "../../schema.ts";

export const about: LessonAbout = {
  title: "Producers, keys and partitions",
  summary:
    "Hand TiffinBox's orders to Kafka: where each record goes, what stays in order, and when a send is safe.",
  part: "Messaging",
  problems: ["scrambled-tracking", "honest-receipt", "paid-once"],
  explains: {},
};
