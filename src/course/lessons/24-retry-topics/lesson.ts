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
    title: "Idli steps aside",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  names: {
    title: "A topic for each delay",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  numbered: {
    title: "Numbered topics",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  exclude: {
    title: "Straight to the dead letters",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  order: {
    title: "Mistake: events that depend on their order",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  caught: {
    title: "Mistake: the listener catches everything",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
});

export const lesson: Lesson = { Text, examples, quiz };
