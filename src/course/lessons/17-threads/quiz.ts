import { examplesIn, get } from "../../authoring.ts";
import { prints } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  "which-thread": { title: "Quiz: after a response" },
  "after-delay": { title: "Quiz: block() after a delay" },
  "two-writes": { title: "Quiz: two writes of one key" },
  fifth: {
    title: "Quiz: eight sleepers",
    server: "webflux",
    load: [{ ...get("/report"), users: 8, over: 0 }],
  },
});

export const quiz: Question[] = [
  {
    id: "which-thread",
    prompt: "This prints the first word of a thread's name. What is it?",
    program: programs["which-thread"],
    key: "loop",
    options: [
      {
        id: "elastic",
        text: "boundedElastic",
        holds: prints("boundedElastic"),
        explanation:
          "The subscription starts there. But the value comes from the network, on another thread.",
      },
      {
        id: "loop",
        text: "reactor",
        holds: prints("reactor"),
        explanation:
          "The response arrives on an event loop, and nothing below it changes the thread.",
      },
      {
        id: "main",
        text: "main",
        holds: prints("main"),
        explanation: "`main` only subscribed. It had moved on long before the response came.",
      },
      {
        id: "parallel",
        text: "parallel",
        holds: prints("parallel"),
        explanation: "Those threads run timers and delays, and there is none here.",
      },
    ],
  },
  {
    id: "after-delay",
    prompt: "There is no server here, and the ward has 2 free beds. What is printed?",
    program: programs["after-delay"],
    key: "refused",
    options: [
      {
        id: "value",
        text: "2",
        holds: prints("2"),
        explanation:
          "It is not only event loops that refuse `block()`. The `parallel` thread of the delay does too.",
      },
      {
        id: "refused",
        text: "IllegalStateException",
        holds: prints("IllegalStateException"),
        explanation: "After the delay, `map` runs on a `parallel` thread, where `block()` throws.",
      },
      {
        id: "frozen",
        text: "Nothing: the thread waits for ever",
        holds: prints(),
        explanation: "Reactor does not let `block()` freeze such a thread. It throws at once.",
      },
    ],
  },
  {
    id: "two-writes",
    prompt: "What does this program print?",
    program: programs["two-writes"],
    key: "nearest",
    options: [
      {
        id: "nearest",
        text: "Ward icu",
        holds: prints("Ward icu"),
        explanation:
          "The Context travels upwards, so the write nearest to the reader comes last and wins.",
      },
      {
        id: "lowest",
        text: "Ward burns",
        holds: prints("Ward burns"),
        explanation:
          "It is the last line, but it is applied first: a subscription starts at the bottom.",
      },
      {
        id: "failed",
        text: "failed",
        holds: prints("failed"),
        explanation:
          "Both writes are below the reader, which is the right side. A key may be written twice.",
      },
    ],
  },
  {
    id: "fifth",
    prompt:
      "Eight users call at once. WebFlux has four event loops. When is the last one answered?",
    program: programs.fifth,
    key: "two-rounds",
    options: [
      {
        id: "together",
        text: "After 100 ms",
        holds: ({ duration }) => duration === 100,
        explanation:
          "That needs a thread for each sleeper. `fromCallable` only puts the call off: it does not move it.",
      },
      {
        id: "two-rounds",
        text: "After 200 ms",
        holds: ({ duration }) => duration === 200,
        explanation: "Each loop sleeps for one user, and then for a second.",
      },
      {
        id: "in-turn",
        text: "After 800 ms",
        holds: ({ duration }) => duration === 800,
        explanation:
          "That would be one thread for all. The connections are shared among the four loops.",
      },
      {
        id: "refused",
        text: "At once, with an error",
        holds: ({ duration }) => duration === 0,
        explanation: "Only Reactor's own `block()` is refused. A sleep goes unnoticed.",
      },
    ],
  },
  {
    id: "thread-local",
    prompt:
      "A WebFlux filter puts the user's name in a `ThreadLocal`. Under load, what can a later step of that request read from it?",
    key: "any",
    options: [
      {
        id: "any",
        text: "The right name, none, or another user's",
        explanation:
          "The step may run on another thread, or on the same loop after other requests have written there.",
      },
      {
        id: "right",
        text: "Always the right name, as in Spring MVC",
        explanation: "That needs a thread that serves one request from start to end.",
      },
      {
        id: "none",
        text: "The right name or none, but never a wrong one",
        explanation:
          "One loop serves many requests in turn, and they all share its copy of the variable.",
      },
      {
        id: "throws",
        text: "Nothing, since reading it throws an exception",
        explanation: "Nothing stops you. That is what makes the mistake hard to find.",
      },
    ],
  },
];
