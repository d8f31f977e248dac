import type { ProblemAbout } from "../../schema.ts";

export const about: ProblemAbout = {
  title: "Capstone: The Lunch Pipeline",
  summary:
    "Take TiffinBox's orders over HTTP, pass them through Kafka, and get each one cooked or refunded on a bad day.",
  level: "hard",
  kind: "survive the outage",
};
