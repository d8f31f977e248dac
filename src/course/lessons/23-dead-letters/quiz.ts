import { attemptsAt } from "../../../grading/kafka.ts";
import { deliveriesOf } from "../../../trace/kafka-queries.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  count: {
    title: "Quiz: FixedBackOff(1000, 3)",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  fate: {
    title: "Quiz: the default handler",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  poison: {
    title: "Quiz: a poison record",
    properties:
      "spring.kafka.consumer.auto-offset-reset=earliest\nspring.kafka.consumer.value-deserializer=org.springframework.kafka.support.serializer.ErrorHandlingDeserializer\nspring.kafka.consumer.properties.spring.deserializer.value.delegate.class=org.springframework.kafka.support.serializer.JacksonJsonDeserializer\nspring.kafka.consumer.properties.spring.json.value.default.type=Order\n",
  },
});

type Holds = Option["holds"];

const deliversIdli =
  (count: number): Holds =>
  (trace) =>
    attemptsAt(trace, "kitchen", "Idli").length === count;

const endsAs =
  (kind: string): Holds =>
  (trace) =>
    attemptsAt(trace, "kitchen", "Idli").at(-1)?.handling?.kind === kind;

const triesOffsetOne =
  (isRight: (count: number) => boolean): Holds =>
  (trace) =>
    isRight(deliveriesOf(trace).filter(({ record }) => record.offset === 1).length);

export const quiz: Question[] = [
  {
    id: "count",
    prompt: "The listener always throws for Idli. How many times is Idli delivered?",
    program: programs.count,
    key: "four",
    options: [
      {
        id: "four",
        text: "Four",
        holds: deliversIdli(4),
        explanation: "The second argument counts retries, and the first delivery is not one.",
      },
      {
        id: "three",
        text: "Three",
        holds: deliversIdli(3),
        explanation: "That would count the first delivery as a retry.",
      },
      {
        id: "ten",
        text: "Ten",
        holds: deliversIdli(10),
        explanation: "Ten is the default, which this back-off replaces.",
      },
      {
        id: "one",
        text: "Once",
        holds: deliversIdli(1),
        explanation: "Only a few kinds of exception get no retry, and this is not one of them.",
      },
    ],
  },
  {
    id: "fate",
    prompt: "There is no error handler of your own. What becomes of Idli in the end?",
    program: programs.fate,
    key: "skipped",
    options: [
      {
        id: "skipped",
        text: "It is logged and skipped",
        holds: endsAs("skipped"),
        explanation: "After ten deliveries its offset is committed. Only the log remembers it.",
      },
      {
        id: "dlt",
        text: "It is copied to `orders-dlt`",
        holds: endsAs("recovered"),
        explanation: "That needs a `DeadLetterPublishingRecoverer`. There is none by default.",
      },
      {
        id: "forever",
        text: "It is retried until it succeeds",
        holds: endsAs("retry"),
        explanation: "The default handler gives up, so that the partition can move again.",
      },
    ],
  },
  {
    id: "poison",
    prompt: "The second record is not JSON. How many times does the consumer try to read it?",
    program: programs.poison,
    key: "once",
    options: [
      {
        id: "once",
        text: "Once, and goes on",
        holds: triesOffsetOne((count) => count === 1),
        explanation:
          "A `DeserializationException` is never retried: the same bytes would fail in the same way.",
      },
      {
        id: "ten",
        text: "Ten times, and goes on",
        holds: triesOffsetOne((count) => count === 10),
        explanation: "The back-off applies only to exceptions that might heal.",
      },
      {
        id: "forever",
        text: "For ever",
        holds: triesOffsetOne((count) => count > 10),
        explanation: "That happens without the `ErrorHandlingDeserializer`.",
      },
    ],
  },
  {
    id: "waits",
    prompt: "While one record is being retried with `DefaultErrorHandler`, what waits?",
    key: "consumer",
    options: [
      {
        id: "consumer",
        text: "Every partition of that consumer",
        explanation: "The consumer is one thread, and it spends the back-off waiting.",
      },
      {
        id: "nothing",
        text: "Nothing: retries run in the background",
        explanation: "That describes retry topics.",
      },
      {
        id: "key",
        text: "Only later records with the same key",
        explanation:
          "A consumer knows partitions and offsets. It cannot step over a record by key.",
      },
      {
        id: "groups",
        text: "Every group that reads the topic",
        explanation: "Groups have their own consumers and offsets.",
      },
    ],
  },
  {
    id: "exponential",
    prompt:
      "You replace `FixedBackOff(1000, 3)` with `new ExponentialBackOff()`. When does a failing record reach the dead-letter topic?",
    key: "never",
    options: [
      {
        id: "never",
        text: "Never",
        explanation: "Unless you set a limit, it has none. The partition waits for ever.",
      },
      {
        id: "ten",
        text: "After ten deliveries",
        explanation: "Ten belongs to the default back-off, which you replaced.",
      },
      {
        id: "thirty",
        text: "After 30 seconds",
        explanation: "30 seconds is the longest single pause, not a limit on the total.",
      },
      {
        id: "four",
        text: "After four deliveries",
        explanation: "A new back-off keeps nothing of the old one.",
      },
    ],
  },
];
