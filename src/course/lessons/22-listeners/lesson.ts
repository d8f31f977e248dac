import { examplesIn } from "../../authoring.ts";
import type { Lesson } from "../../schema.ts";
import { quiz } from "./quiz.ts";
import Text from "./text.mdx";

const files = import.meta.glob<string>("./examples/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const examples = examplesIn(files, "examples", {
  first: {
    title: "The kitchen listens",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  group: {
    title: "Three cooks in one group",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  "two-groups": {
    title: "The kitchen and the billing office",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  crash: {
    title: "A crash after the second dish",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
    kafka: { crashAfter: 2, crashDowntime: 1000 },
  },
  nack: {
    title: "Not now: nack",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  skipped: {
    title: "Mistake: no acknowledgement, no retry",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
    kafka: { restartAt: 2000 },
  },
  latest: { title: "Mistake: the orders from before" },
  slow: {
    title: "Mistake: too long between polls",
    properties:
      "spring.kafka.consumer.auto-offset-reset=earliest\nspring.kafka.consumer.properties.max.poll.interval.ms=3000\n",
  },
});

export const lesson: Lesson = { Text, examples, quiz };
