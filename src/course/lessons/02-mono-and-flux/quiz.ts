import { examplesIn } from "../../authoring.ts";
import { prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  "same-thread": { title: "Quiz: does subscribe wait?" },
  signals: { title: "Quiz: a failure in the middle" },
  mixed: { title: "Quiz: subscribe, then block" },
  "all-together": { title: "Three calls together" },
  "all-in-turn": { title: "Three calls in turn" },
  collect: { title: "Quiz: collecting before taking" },
});

export const quiz: Question[] = [
  {
    id: "same-thread",
    prompt: "What does this program print?",
    program: programs["same-thread"],
    key: "in-order",
    options: [
      {
        id: "in-order",
        text: "open, dal, roti, close",
        holds: prints("open", "dal", "roti", "close"),
        explanation:
          "The values are ready and nothing changes thread, so they are delivered before `subscribe` returns.",
      },
      {
        id: "later",
        text: "open, close, dal, roti",
        holds: prints("open", "close", "dal", "roti"),
        explanation:
          "That happens when the values come from a network or a timer. A Flux does not start a thread by itself.",
      },
      {
        id: "nothing",
        text: "open, close",
        holds: prints("open", "close"),
        explanation: "`subscribe` starts the Flux. It needs no `block()` to run.",
      },
    ],
  },
  {
    id: "signals",
    prompt: "What does this program print?",
    program: programs.signals,
    key: "ends",
    options: [
      {
        id: "skips",
        text: "1, error, 3, complete",
        holds: prints("1", "error", "3", "complete"),
        explanation: "An error does not skip one value. It ends the Flux, so 3 is never sent.",
      },
      {
        id: "both",
        text: "1, error, complete",
        holds: prints("1", "error", "complete"),
        explanation:
          "The third callback is not a `finally`. A Flux ends with an error or with completion, never both.",
      },
      {
        id: "ends",
        text: "1, error",
        holds: prints("1", "error"),
        explanation: "The first value was already delivered. The error is the last signal.",
      },
      {
        id: "atomic",
        text: "error",
        holds: prints("error"),
        explanation:
          "A Flux does not hold values back until it knows the ending. 1 had passed before 2 failed.",
      },
    ],
  },
  {
    id: "mixed",
    prompt: "Which picture shows this program's requests?",
    program: programs.mixed,
    key: "two-then-one",
    options: [
      {
        id: "two-then-one",
        text: "Two together, then the third",
        drawnFrom: programs.mixed,
        explanation:
          "`subscribe` returns at once, so the first two overlap. `block()` holds the thread, so the last line waits.",
      },
      {
        id: "together",
        text: "All three start at the same time",
        drawnFrom: programs["all-together"],
        explanation:
          "`block()` holds the thread for 90 ms, and the third line cannot run until then.",
      },
      {
        id: "in-turn",
        text: "Each starts when the last has ended",
        drawnFrom: programs["all-in-turn"],
        explanation: "Only `block()` waits. The first `subscribe` does not delay the second line.",
      },
    ],
  },
  {
    id: "collect",
    prompt: "The 90 cars arrive 100 ms apart. When is the first car's brand printed?",
    program: programs.collect,
    key: "last",
    options: [
      {
        id: "at-once",
        text: "At 0 ms",
        holds: (trace) => trace.console[0].at === 0,
        explanation:
          "The last line returns at 0 ms, but its callback runs only when there is a value.",
      },
      {
        id: "first",
        text: "After 100 ms",
        holds: (trace) => trace.console[0].at === 100,
        explanation:
          "That is what `next()` would do. Reactor cannot see that your function reads only the first item.",
      },
      {
        id: "last",
        text: "After 9 s",
        holds: (trace) => trace.console[0].at === 9000,
        explanation:
          "`collectList` gives its one value when the Flux completes, after the last car.",
      },
    ],
  },
  {
    id: "gain",
    prompt:
      "An endpoint makes one call that takes 300 ms. You rewrite it to be non-blocking. What do you gain?",
    key: "threads",
    options: [
      {
        id: "quicker",
        text: "Each caller gets the answer much sooner",
        explanation:
          "The other service still needs 300 ms. On a quiet server, callers notice nothing.",
      },
      {
        id: "threads",
        text: "No thread is held during the 300 ms",
        explanation:
          "The thread serves other requests meanwhile, which matters when many are waiting.",
      },
      {
        id: "background",
        text: "A new thread does the waiting for each call",
        explanation:
          "No thread waits at all. An event loop runs the callback when the data arrives.",
      },
      {
        id: "fewer",
        text: "The other service receives fewer requests",
        explanation: "It receives one for each caller, as before.",
      },
    ],
  },
];
