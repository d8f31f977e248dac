import type { TestResult } from "../../../trace/tests.ts";
import { examplesIn } from "../../authoring.ts";
import type { Option, Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  unverified: { title: "Quiz: no verify" },
  extra: { title: "Quiz: one value too many" },
  early: { title: "Quiz: built too early" },
});

type Holds = Option["holds"];

const ends =
  (status: TestResult["status"]): Holds =>
  ({ tests }) =>
    tests?.[0].status === status;

const endsAt =
  (status: TestResult["status"], at: number): Holds =>
  ({ tests }) =>
    tests?.[0].status === status && tests[0].end === at;

const neverEnds: Holds = ({ outcome }) => outcome === "stopped";

export const quiz: Question[] = [
  {
    id: "unverified",
    prompt: "The script expects a ward that does not exist. What is the result of the test?",
    program: programs.unverified,
    key: "passes",
    options: [
      {
        id: "passes",
        text: "It passes",
        holds: ends("passed"),
        explanation: "Without `verify`, nothing subscribes and nothing is compared.",
      },
      {
        id: "fails",
        text: "It fails at `expectNext`",
        holds: ends("failed"),
        explanation: "`expectNext` only adds a step to the script.",
      },
      {
        id: "skipped",
        text: "It is skipped",
        holds: ends("skipped"),
        explanation:
          "JUnit knows nothing of StepVerifier. A method that does not throw has passed.",
      },
    ],
  },
  {
    id: "extra",
    prompt: "The Flux gives `icu` and `maternity`. What is the result of the test?",
    program: programs.extra,
    key: "fails",
    options: [
      {
        id: "fails",
        text: "It fails",
        holds: ends("failed"),
        explanation: "The script expects the completion next, and gets `maternity`.",
      },
      {
        id: "passes",
        text: "It passes",
        holds: ends("passed"),
        explanation: "A script must account for every signal, in order. Values are not skipped.",
      },
      {
        id: "hangs",
        text: "It never ends",
        holds: neverEnds,
        explanation: "The unexpected value fails it at once.",
      },
    ],
  },
  {
    id: "early",
    prompt: "The Mono is built before `withVirtualTime`. What is the result of the test?",
    program: programs.early,
    key: "fails",
    options: [
      {
        id: "fails",
        text: "It fails after one second",
        holds: endsAt("failed", 1000),
        explanation:
          "`delayElement` took the real scheduler when it was called, so moving the virtual clock does nothing.",
      },
      {
        id: "instant",
        text: "It passes at once",
        holds: endsAt("passed", 0),
        explanation: "That needs the chain to be built inside the supplier.",
      },
      {
        id: "slow",
        text: "It passes after four real hours",
        holds: endsAt("passed", 14_400_000),
        explanation: "The limit given to `verify` ends it first.",
      },
    ],
  },
  {
    id: "mock",
    prompt:
      "A mocked service returns `Mono<Beds>`, and you forgot to stub that method. What does a call of it give?",
    key: "null",
    options: [
      {
        id: "null",
        text: "`null`",
        explanation:
          "Mockito has no default for Mono, so the next operator throws a `NullPointerException`.",
      },
      {
        id: "empty",
        text: "`Mono.empty()`",
        explanation: "Mockito gives empty lists and Optionals, but does not know Reactor.",
      },
      {
        id: "real",
        text: "The real method's result",
        explanation: "That is a spy. A mock runs none of the real code.",
      },
      {
        id: "error",
        text: "An error about the missing stub",
        explanation: "A call that was not stubbed gives a default, silently.",
      },
    ],
  },
  {
    id: "subscribe",
    prompt: "Why is an assertion inside `subscribe(…)` a poor test?",
    key: "silent",
    options: [
      {
        id: "silent",
        text: "Its failure does not reach the test",
        explanation:
          "It may run after the test has ended, or never, and what it throws is only logged.",
      },
      {
        id: "forbidden",
        text: "`subscribe` throws on a test thread",
        explanation: "It works there. The trouble is that it does not wait.",
      },
      {
        id: "twice",
        text: "The assertion is run twice for each value",
        explanation: "It runs once for each value, and not at all if there is none.",
      },
      {
        id: "slow",
        text: "It holds the test thread for too long",
        explanation: "It does not hold the thread at all.",
      },
    ],
  },
];
