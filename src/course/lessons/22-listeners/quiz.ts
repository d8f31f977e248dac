import { offsetsOf } from "../../../trace/kafka-queries.ts";
import { prints } from "../../quiz.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  idle: {
    title: "Quiz: five consumers",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  groups: {
    title: "Quiz: two listeners, one group",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  crash: {
    title: "Quiz: a crash under RECORD",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
    kafka: { crashAfter: 2, crashDowntime: 1000 },
  },
  skip: {
    title: "Quiz: a gap in the acknowledgements",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
});

type Holds = Option["holds"];

const cooks = (...dishes: string[]): Holds => prints(...dishes.map((dish) => `cooked ${dish}`));

const commits =
  (offset: number): Holds =>
  (trace) =>
    offsetsOf(trace)[0].committed === offset;

const consumersUsed =
  (count: number): Holds =>
  ({ kafka }) =>
    new Set(kafka?.deliveries.map(({ consumer }) => consumer)).size === count;

const printsCount =
  (count: number): Holds =>
  (trace) =>
    trace.console.filter(({ source }) => source === "program").length === count;

export const quiz: Question[] = [
  {
    id: "idle",
    prompt:
      "The topic has three partitions, and the group has five consumers. How many of them get records?",
    program: programs.idle,
    key: "three",
    options: [
      {
        id: "three",
        text: "3",
        holds: consumersUsed(3),
        explanation:
          "A partition belongs to one consumer of a group. Two consumers are left with none.",
      },
      {
        id: "five",
        text: "5",
        holds: consumersUsed(5),
        explanation: "Records are not dealt out one by one. Whole partitions are.",
      },
      {
        id: "one",
        text: "1",
        holds: consumersUsed(1),
        explanation:
          "The others are not only spares: the group shares its partitions out among them.",
      },
    ],
  },
  {
    id: "groups",
    prompt:
      "Both listeners are in one group, and the topic has one partition. How many lines are printed?",
    program: programs.groups,
    key: "two",
    options: [
      {
        id: "two",
        text: "Two",
        holds: printsCount(2),
        explanation:
          "One listener owns the only partition and gets both records. The other gets nothing.",
      },
      {
        id: "four",
        text: "Four",
        holds: printsCount(4),
        explanation: "Each listener would get each record only if each had a group of its own.",
      },
      {
        id: "zero",
        text: "Zero",
        holds: printsCount(0),
        explanation:
          "Sharing a group is not an error, which is what makes this mistake hard to see.",
      },
    ],
  },
  {
    id: "crash",
    prompt:
      "The consumer dies just as its listener ends the second dish, and restarts. What is cooked?",
    program: programs.crash,
    key: "idli",
    options: [
      {
        id: "idli",
        text: "Poha, Idli, Idli, Dosa",
        holds: cooks("Poha", "Idli", "Idli", "Dosa"),
        explanation: "Poha was committed. Idli was cooked, but the crash came before its commit.",
      },
      {
        id: "once",
        text: "Poha, Idli, Dosa",
        holds: cooks("Poha", "Idli", "Dosa"),
        explanation:
          "A commit follows the work, so there is always a moment when work is done and not yet committed.",
      },
      {
        id: "both",
        text: "Poha, Idli, Poha, Idli, Dosa",
        holds: cooks("Poha", "Idli", "Poha", "Idli", "Dosa"),
        explanation: "That is `BATCH`, which commits only after the whole poll.",
      },
      {
        id: "lost",
        text: "Poha, Idli",
        holds: cooks("Poha", "Idli"),
        explanation:
          "Dosa had been fetched, but a restarted consumer begins at the committed offset, not at its old position.",
      },
    ],
  },
  {
    id: "skip",
    prompt: "Idli, at offset 1, is never acknowledged. Which offset is committed at the end?",
    program: programs.skip,
    key: "three",
    options: [
      {
        id: "three",
        text: "3",
        holds: commits(3),
        explanation:
          "Acknowledging Dosa at offset 2 commits 3, which says that everything before it is done.",
      },
      {
        id: "one",
        text: "1",
        holds: commits(1),
        explanation:
          "A commit does not stop at a gap. It is one number, and the last acknowledgement sets it.",
      },
      {
        id: "two",
        text: "2",
        holds: commits(2),
        explanation:
          "The committed offset names the next record to read, not the last one read, and it is not a count.",
      },
    ],
  },
  {
    id: "reset",
    prompt: "When does `auto.offset.reset=earliest` make a consumer read from the start?",
    key: "new",
    options: [
      {
        id: "new",
        text: "When its group has no valid committed offset",
        explanation: "Otherwise it goes on from the committed offset, whatever this setting says.",
      },
      {
        id: "restart",
        text: "Each time that the application is started again",
        explanation: "A restart resumes at the committed offset.",
      },
      {
        id: "error",
        text: "After its listener has thrown an exception",
        explanation: "The error handler goes back to the failed record only.",
      },
      {
        id: "rebalance",
        text: "Whenever the partitions are shared out anew",
        explanation: "The new owner begins at the committed offset.",
      },
    ],
  },
];
