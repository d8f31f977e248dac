import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  roomy: { title: "Quiz: a small buffer" },
  burst: { title: "Quiz: a burst of five" },
  lookups: { title: "Quiz: a long source, a short need" },
  misplaced: { title: "Quiz: where the strategy stands" },
});

export const quiz: Question[] = [
  {
    id: "roomy",
    prompt: "What does this program print?",
    program: programs.roomy,
    key: "all",
    options: [
      {
        id: "all",
        text: "1000",
        holds: prints("1000"),
        explanation:
          "`count` asks for everything, so each value passes straight through and the buffer never fills.",
      },
      {
        id: "size",
        text: "100",
        holds: prints("100"),
        explanation:
          "The size limits what waits for demand, not what passes. Here nothing has to wait.",
      },
      {
        id: "error",
        text: "error",
        holds: prints("error"),
        explanation: "`DROP_LATEST` never fails, and this buffer does not fill anyway.",
      },
    ],
  },
  {
    id: "burst",
    prompt: "The five values come in one instant. What is printed?",
    program: programs.burst,
    key: "ends",
    options: [
      {
        id: "all",
        text: "1, 2, 3, 4, 5",
        holds: prints("1", "2", "3", "4", "5"),
        explanation:
          "The range could have waited, but `onBackpressureLatest` asks it for everything at once.",
      },
      {
        id: "ends",
        text: "1, 5",
        holds: prints("1", "5"),
        explanation:
          "1 meets the first demand. While it is handled, each new value replaces the one that was kept.",
      },
      {
        id: "first",
        text: "1",
        holds: prints("1"),
        explanation:
          "That is `onBackpressureDrop`. Here the newest value is kept until there is demand.",
      },
      {
        id: "last",
        text: "5",
        holds: prints("5"),
        explanation: "`concatMap` had already asked for one value, so 1 went straight through.",
      },
    ],
  },
  {
    id: "lookups",
    prompt: "How many requests does this program send?",
    program: programs.lookups,
    key: "two",
    options: [
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "`concatMap` asks for one floor at a time, and `take` cancels when it has the second answer.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "`concatMap` starts no call ahead of time, and the cancel comes before it asks again.",
      },
      {
        id: "fifty",
        text: "Fifty",
        holds: sendsRequests(50),
        explanation:
          "That would be so with `flatMap`, which asks for 256 and starts a call for each.",
      },
    ],
  },
  {
    id: "misplaced",
    prompt: "What does this program print?",
    program: programs.misplaced,
    key: "fails",
    options: [
      {
        id: "skips",
        text: "0, 3",
        holds: prints("0", "3"),
        explanation:
          "That would be so with the strategy above `concatMap`, where the ticks meet the lack of demand.",
      },
      {
        id: "waits",
        text: "0, 1",
        holds: prints("0", "1"),
        explanation: "`interval` cannot wait, and nothing between it and `concatMap` keeps a tick.",
      },
      {
        id: "fails",
        text: "error",
        holds: prints("error"),
        explanation:
          "The strategy is below the slow step, so `interval` still finds no demand for its second tick.",
      },
      {
        id: "late",
        text: "0, error",
        holds: prints("0", "error"),
        explanation:
          "The error comes at 200 ms and ends the chain at once. The first result was due at 350 ms.",
      },
    ],
  },
  {
    id: "sustained",
    prompt:
      "All day, 100 events a second come from a source that cannot wait. You can store 60 a second. What does a plain `onBackpressureBuffer()` do?",
    key: "grows",
    options: [
      {
        id: "slows",
        text: "It slows the source down to 60 events a second",
        explanation:
          "It asks the source for everything, so the source never feels the slow consumer.",
      },
      {
        id: "grows",
        text: "It grows until the memory runs out",
        explanation:
          "It has no limit, and gains 40 events each second. A buffer helps only with bursts.",
      },
      {
        id: "drops",
        text: "It keeps 256 events and drops the rest",
        explanation: "With no size given, it has no limit and drops nothing.",
      },
      {
        id: "threads",
        text: "It adds threads until the consumer keeps up",
        explanation: "It only stores values. It does not change how they are consumed.",
      },
    ],
  },
];
