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
  first: { title: "One order" },
  keys: { title: "Four customers, three partitions" },
  "no-key": { title: "The same, without keys" },
  "one-key": { title: "Mistake: one key for all" },
  json: {
    title: "An order as JSON",
    properties:
      "spring.kafka.producer.value-serializer=org.springframework.kafka.support.serializer.JacksonJsonSerializer\n",
  },
  "lost-write": {
    title: "A leader dies",
    properties: "spring.kafka.producer.acks=1\n",
    kafka: { lostWrite: 1 },
  },
  "lost-ack": {
    title: "An answer is lost",
    properties: "spring.kafka.producer.properties.enable.idempotence=false\n",
    kafka: { lostAck: 1 },
  },
  ignored: {
    title: "Mistake: nobody looks at the future",
    properties: "spring.kafka.producer.retries=0\n",
    kafka: { lostWrite: 1 },
  },
});

export const lesson: Lesson = { Text, examples, quiz };
