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
  default: {
    title: "The default error handler",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  "back-off": {
    title: "A back-off of your own",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  "dead-letter": {
    title: "A dead-letter topic, and its reader",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  "not-retryable": {
    title: "No second try",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  poison: {
    title: "A record that is not JSON",
    properties:
      "spring.kafka.consumer.auto-offset-reset=earliest\nspring.kafka.consumer.value-deserializer=org.springframework.kafka.support.serializer.ErrorHandlingDeserializer\nspring.kafka.consumer.properties.spring.deserializer.value.delegate.class=org.springframework.kafka.support.serializer.JacksonJsonDeserializer\nspring.kafka.consumer.properties.spring.json.value.default.type=Order\n",
  },
  "raw-bytes": {
    title: "Keeping what could not be read",
    properties:
      "spring.kafka.consumer.auto-offset-reset=earliest\nspring.kafka.consumer.value-deserializer=org.springframework.kafka.support.serializer.ErrorHandlingDeserializer\nspring.kafka.consumer.properties.spring.deserializer.value.delegate.class=org.springframework.kafka.support.serializer.JacksonJsonDeserializer\nspring.kafka.consumer.properties.spring.json.value.default.type=Order\n",
  },
  "old-name": {
    title: "Mistake: a reader on orders.DLT",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
});

export const lesson: Lesson = { Text, examples, quiz };
