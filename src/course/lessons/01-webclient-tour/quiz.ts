import { examplesIn, get } from "../../authoring.ts";
import { answersWithStatus, prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  count: { title: "Quiz: how many requests?" },
  order: { title: "Quiz: what prints first?" },
  zip: { title: "Quiz: a zip with a failure" },
  "zip-independent": { title: "Two calls that ignore each other" },
  "zip-in-turn": { title: "Two calls in turn" },
  status: { title: "Quiz: which status?", calls: [get("/cinema/votes/ghost")] },
  fallback: { title: "Quiz: a fallback above a timeout" },
});

export const quiz: Question[] = [
  {
    id: "count",
    prompt: "How many requests does this program send?",
    program: programs.count,
    key: "two",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "A Mono does not remember its answer. The second `subscribe()` sends the request again.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "One for each subscription. Both are to `monsoon`; nothing subscribes to the other two chains.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "`retrieve()` is called three times, but it only describes a request. Subscribing sends it.",
      },
      {
        id: "four",
        text: "Four",
        holds: sendsRequests(4),
        explanation:
          "`map` does not start a chain. It returns a longer chain, and nothing subscribes to that one.",
      },
    ],
  },
  {
    id: "order",
    prompt: "In which order are the three words printed?",
    program: programs.order,
    key: "by-arrival",
    options: [
      {
        id: "as-written",
        text: "orbit, monsoon, done",
        holds: prints("orbit", "monsoon", "done"),
        explanation:
          "That is the order with `block()`. `subscribe()` starts the call and returns without waiting.",
      },
      {
        id: "queued",
        text: "done, orbit, monsoon",
        holds: prints("done", "orbit", "monsoon"),
        explanation:
          "The two calls do not queue. Both are under way together, and the faster one prints first.",
      },
      {
        id: "by-arrival",
        text: "done, monsoon, orbit",
        holds: prints("done", "monsoon", "orbit"),
        explanation:
          "Neither `subscribe()` waits, so `done` is first. Then each answer prints as it arrives.",
      },
      {
        id: "done-last",
        text: "monsoon, orbit, done",
        holds: prints("monsoon", "orbit", "done"),
        explanation:
          "Nothing holds the last line back. It runs at once, before either answer has come.",
      },
    ],
  },
  {
    id: "zip",
    prompt: "Which picture shows this program's requests?",
    program: programs.zip,
    key: "cancelled",
    options: [
      {
        id: "cancelled",
        text: "Together, and the slow one is cancelled",
        drawnFrom: programs.zip,
        explanation:
          "`zip` starts both. After one error no pair is possible, so it cancels the other call at once.",
      },
      {
        id: "waits",
        text: "Together, and the slow one runs to its end",
        drawnFrom: programs["zip-independent"],
        explanation:
          "`zip` waits for the slower call only while a pair is still possible. An error ends the wait.",
      },
      {
        id: "in-turn",
        text: "One after the other, in the order written",
        drawnFrom: programs["zip-in-turn"],
        explanation:
          "This is the picture of `flatMap`. `zip` subscribes to all its sources without waiting for answers.",
      },
    ],
  },
  {
    id: "status",
    prompt:
      "CineGo answers 404 for `ghost`. Which status does the caller of `/cinema/votes/ghost` get?",
    program: programs.status,
    key: "500",
    options: [
      {
        id: "200",
        text: "200, because `onStatus` handled the error",
        holds: answersWithStatus(200),
        explanation:
          "`onStatus` only chooses which error is raised. To recover, use an operator such as `onErrorReturn`.",
      },
      {
        id: "400",
        text: "400, because the argument was illegal",
        holds: answersWithStatus(400),
        explanation:
          "Spring gives `IllegalArgumentException` no status of its own. `ResponseStatusException` carries one.",
      },
      {
        id: "404",
        text: "404, because CineGo's status is passed on",
        holds: answersWithStatus(404),
        explanation:
          "Their response and yours are separate. Spring never copies the status from one to the other.",
      },
      {
        id: "500",
        text: "500, because nothing handles the error",
        holds: answersWithStatus(500),
        explanation:
          "`onStatus` swapped one error for another. That one reaches Spring unhandled, and Spring answers 500.",
      },
    ],
  },
  {
    id: "fallback",
    prompt: "What does this program print?",
    program: programs.fallback,
    key: "error",
    options: [
      {
        id: "fallback",
        text: "`fallback`",
        holds: prints("fallback"),
        explanation:
          "`onErrorReturn` sees only errors from the steps above it, and the timeout is below it.",
      },
      {
        id: "error",
        text: "`error`",
        holds: prints("error"),
        explanation:
          "Errors travel down. The timeout's error starts below `onErrorReturn`, so it reaches the subscriber.",
      },
      {
        id: "film",
        text: "`Slow Film`",
        holds: prints("Slow Film"),
        explanation:
          "`timeout` limits everything above it, however many steps away. The call is cancelled after a second.",
      },
      {
        id: "both",
        text: "`error`, then `Slow Film`",
        holds: prints("error", "Slow Film"),
        explanation:
          "An error ends a chain for good. The request is cancelled, so its answer is never delivered.",
      },
    ],
  },
];
