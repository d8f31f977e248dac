import { attemptsAt } from "../../../grading/kafka.ts";
import { prints } from "../../quiz.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  attempts: {
    title: "Quiz: three attempts",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  names: {
    title: "Quiz: the name of a retry topic",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  order: {
    title: "Quiz: one key, one failure",
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
});

const calls =
  (count: number): Option["holds"] =>
  (trace) =>
    attemptsAt(trace, "kitchen", "Idli").length === count;

const secondFrom =
  (topic: string): Option["holds"] =>
  (trace) =>
    attemptsAt(trace, "kitchen", "Idli")[1].record.topic === topic;

export const quiz: Question[] = [
  {
    id: "attempts",
    prompt: "The listener always throws. How many times is it called?",
    program: programs.attempts,
    key: "three",
    options: [
      {
        id: "three",
        text: "Three times",
        holds: calls(3),
        explanation: "`attempts` counts the first delivery too.",
      },
      {
        id: "four",
        text: "Four times",
        holds: calls(4),
        explanation: "That is how `FixedBackOff(…, 3)` counts. `attempts` is the total.",
      },
      {
        id: "thirty",
        text: "Thirty times",
        holds: calls(30),
        explanation:
          "Retry topics replace the default error handler, so its ten deliveries do not apply.",
      },
    ],
  },
  {
    id: "names",
    prompt: "From which topic does the second attempt come?",
    program: programs.names,
    key: "delay",
    options: [
      {
        id: "delay",
        text: "`orders-retry-500`",
        holds: secondFrom("orders-retry-500"),
        explanation: "By default the suffix is the delay, in ms.",
      },
      {
        id: "index",
        text: "`orders-retry-0`",
        holds: secondFrom("orders-retry-0"),
        explanation: "Numbers need `SUFFIX_WITH_INDEX_VALUE`.",
      },
      {
        id: "single",
        text: "`orders-retry`",
        holds: secondFrom("orders-retry"),
        explanation: "One unnumbered topic is used only when all the delays are equal.",
      },
      {
        id: "same",
        text: "`orders` once again",
        holds: secondFrom("orders"),
        explanation: "That is a blocking retry. Here the record is copied to another topic.",
      },
    ],
  },
  {
    id: "order",
    prompt: "Both records have the same key. The first fails once. What is printed?",
    program: programs.order,
    key: "swapped",
    options: [
      {
        id: "swapped",
        text: "cancelled, then placed",
        holds: prints("cancelled", "placed"),
        explanation: "The first record waits in the retry topic while the second goes ahead.",
      },
      {
        id: "kept",
        text: "placed, then cancelled",
        holds: prints("placed", "cancelled"),
        explanation:
          "A key keeps order inside one partition. The failed record has left that partition.",
      },
      {
        id: "lost",
        text: "cancelled, and nothing more",
        holds: prints("cancelled"),
        explanation: "The failed record is not dropped. It comes again a second later.",
      },
    ],
  },
  {
    id: "lag",
    prompt: "A record is waiting in `orders-retry`. What is the state of its original in `orders`?",
    key: "committed",
    options: [
      {
        id: "committed",
        text: "Committed, and still in the log",
        explanation:
          "Once the copy is written, the main consumer commits and goes on. Reading never removes a record.",
      },
      {
        id: "pending",
        text: "Uncommitted until a retry succeeds",
        explanation: "Then a restart would repeat everything behind it.",
      },
      {
        id: "moved",
        text: "Deleted, because it was moved",
        explanation: "Kafka cannot take one record out of a log. It was copied.",
      },
      {
        id: "locked",
        text: "Locked, so that no other group reads it",
        explanation: "Other groups are not affected by this one at all.",
      },
    ],
  },
  {
    id: "choose",
    prompt: "Which job suits retry topics best?",
    key: "receipts",
    options: [
      {
        id: "receipts",
        text: "Emailing a receipt for each order",
        explanation:
          "Receipts do not depend on each other, so one may be late while the rest go on.",
      },
      {
        id: "balance",
        text: "Applying an account's deposits and withdrawals",
        explanation: "A withdrawal that overtakes its deposit is refused. This needs order.",
      },
      {
        id: "status",
        text: "Storing each order's latest status",
        explanation: "An old status that is retried would overwrite a newer one.",
      },
      {
        id: "malformed",
        text: "Reading records that are not valid JSON",
        explanation:
          "Waiting does not change the bytes. They belong in the dead-letter topic at once.",
      },
    ],
  },
];
