import { prints } from "../../quiz.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  sticky: { title: "Quiz: no keys" },
  twice: { title: "Quiz: the same payment, twice", kafka: { lostAck: 1 } },
  returns: { title: "Quiz: what prints first?" },
});

const writes =
  (count: number): Option["holds"] =>
  ({ kafka }) =>
    kafka?.records.length === count;

const usesPartitions =
  (count: number): Option["holds"] =>
  ({ kafka }) =>
    new Set(kafka?.records.map(({ partition }) => partition)).size === count;

export const quiz: Question[] = [
  {
    id: "sticky",
    prompt:
      "Six small records are sent without keys to a topic of three partitions. How many partitions get records?",
    program: programs.sticky,
    key: "one",
    options: [
      {
        id: "one",
        text: "One",
        holds: usesPartitions(1),
        explanation:
          "Without a key, the producer stays on one partition until about 16 KB have gone there.",
      },
      {
        id: "two",
        text: "Two",
        holds: usesPartitions(2),
        explanation:
          "Nothing here makes the producer move on: six short values are far less than a batch.",
      },
      {
        id: "three",
        text: "Three",
        holds: usesPartitions(3),
        explanation:
          "That would be round robin. The producer spreads records only over time, a batch at a time.",
      },
      {
        id: "none",
        text: "None: a key is required",
        holds: usesPartitions(0),
        explanation: "A key is optional. Without one, you only give up the choice of partition.",
      },
    ],
  },
  {
    id: "twice",
    prompt:
      "The producer is idempotent, as it is by default, and the first acknowledgement is lost. How many records end up in the topic?",
    program: programs.twice,
    key: "two",
    options: [
      {
        id: "two",
        text: "Two",
        holds: writes(2),
        explanation:
          "The broker drops the batch that the producer sends again. Your own two calls are two different records.",
      },
      {
        id: "one",
        text: "One",
        holds: writes(1),
        explanation:
          "Idempotence compares sequence numbers, not keys or values. Each call of `send` gets a new number.",
      },
      {
        id: "four",
        text: "Four",
        holds: writes(4),
        explanation: "That is the result without idempotence: the batch of two is written twice.",
      },
      {
        id: "zero",
        text: "Zero",
        holds: writes(0),
        explanation: "Only the answer was lost. The broker had already written the batch.",
      },
    ],
  },
  {
    id: "returns",
    prompt: "What does this program print?",
    program: programs.returns,
    key: "later",
    options: [
      {
        id: "later",
        text: "returned, then written",
        holds: prints("returned", "written"),
        explanation:
          "`send` puts the record in a batch and returns. The future ends when the broker has answered.",
      },
      {
        id: "waits",
        text: "written, then returned",
        holds: prints("written", "returned"),
        explanation: "That needs `get()` on the future. `send` alone does not wait for the broker.",
      },
      {
        id: "lazy",
        text: "Only returned: nothing subscribes",
        holds: prints("returned"),
        explanation:
          "A future is not a Mono. The work starts at `send`, whether or not anybody listens.",
      },
    ],
  },
  {
    id: "order",
    prompt: "A topic has six partitions. Which records does Kafka keep in order?",
    key: "partition",
    options: [
      {
        id: "partition",
        text: "Those in the same partition",
        explanation:
          "Each partition is one log. Equal keys stay in order because they share a partition.",
      },
      {
        id: "topic",
        text: "All the records of the topic",
        explanation: "Partitions are read independently, so there is no order between them.",
      },
      {
        id: "producer",
        text: "All that come from the same producer",
        explanation:
          "One producer's records go to many partitions, and can be read in another order.",
      },
      {
        id: "time",
        text: "Any two with different timestamps",
        explanation: "A timestamp is only data on the record. Kafka does not sort by it.",
      },
    ],
  },
  {
    id: "acks",
    prompt: "With `acks=1`, the future of a send succeeds. What do you know?",
    key: "leader",
    options: [
      {
        id: "leader",
        text: "The leader had the record",
        explanation: "Only that. If it dies before a replica has a copy, the record is lost.",
      },
      {
        id: "replicas",
        text: "Every in-sync replica has the record",
        explanation: "That is `acks=all`, the default.",
      },
      {
        id: "consumer",
        text: "One consumer has read the record",
        explanation: "A producer never hears from consumers. `acks` counts brokers.",
      },
      {
        id: "once",
        text: "The record was written exactly once",
        explanation: "`acks=1` turns idempotence off, so a resend can write it twice.",
      },
    ],
  },
];
