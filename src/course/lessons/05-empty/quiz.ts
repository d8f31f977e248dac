import { examplesIn, get } from "../../authoring.ts";
import { answersWithStatus, prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  filtered: { title: "Quiz: nothing passes the filter" },
  lazy: { title: "Quiz: a fallback that is not needed" },
  "go-on": { title: "Quiz: after an empty Mono" },
  zipped: { title: "Quiz: an audit in a zip" },
  "both-finish": { title: "Both run to the end" },
  "in-turn": { title: "One after the other" },
  missing: { title: "Quiz: a lookup that finds nothing", calls: [get("/cover/2")] },
});

export const quiz: Question[] = [
  {
    id: "filtered",
    prompt: "What does this program print?",
    program: programs.filtered,
    key: "full",
    options: [
      {
        id: "room",
        text: "room",
        holds: prints("room"),
        explanation: "0 does not pass the filter, so `map` has no value to work on.",
      },
      {
        id: "error",
        text: "error",
        holds: prints("error"),
        explanation: "A value that is filtered out is not a failure. The Mono just completes.",
      },
      {
        id: "full",
        text: "full",
        holds: prints("full"),
        explanation: "The filter leaves the Mono empty, and only `defaultIfEmpty` reacts to that.",
      },
      {
        id: "nothing",
        text: "Nothing at all",
        holds: prints(),
        explanation: "That would be so without `defaultIfEmpty`, which is made for this case.",
      },
    ],
  },
  {
    id: "lazy",
    prompt: "The first call gives a value. How many requests are sent?",
    program: programs.lazy,
    key: "one",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "`bedsIn` is called three times, but that only assembles. The fallbacks are never subscribed to.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "`switchIfEmpty` does not start its fallback in advance. It waits to see an empty completion.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "The arguments are computed eagerly, but a WebClient Mono sends nothing until it is subscribed to.",
      },
    ],
  },
  {
    id: "go-on",
    prompt: "What does this program print?",
    program: programs["go-on"],
    key: "saved",
    options: [
      {
        id: "nothing",
        text: "Nothing at all",
        holds: prints(),
        explanation:
          "`thenReturn` does not need a value. It waits for completion, which does come.",
      },
      {
        id: "saved",
        text: "saved",
        holds: prints("saved"),
        explanation:
          "The `flatMap` is skipped, yet `thenReturn` still reports success. Check for emptiness above it.",
      },
      {
        id: "with-null",
        text: "flatMap null, saved",
        holds: prints("flatMap null", "saved"),
        explanation: "An empty Mono does not send `null`. The function is never called.",
      },
    ],
  },
  {
    id: "zipped",
    prompt:
      "`audit` takes 60 ms and has no result. `bedsIn` takes 90 ms. Which picture shows the requests?",
    program: programs.zipped,
    key: "cancelled",
    options: [
      {
        id: "cancelled",
        text: "The beds call is cancelled",
        drawnFrom: programs.zipped,
        explanation:
          "The audit completes empty, so no pair is possible, and `zip` gives up at 60 ms.",
      },
      {
        id: "finish",
        text: "Both calls run to their ends",
        drawnFrom: programs["both-finish"],
        explanation:
          "That is `Mono.when`. `zip` stops as soon as any source turns out to be empty.",
      },
      {
        id: "in-turn",
        text: "The beds call follows the audit",
        drawnFrom: programs["in-turn"],
        explanation: "That is `then`. `zip` subscribes to both at the start.",
      },
    ],
  },
  {
    id: "missing",
    prompt:
      "The service answers 204 with no body for patient 2. Which status does your caller get?",
    program: programs.missing,
    key: "ok",
    options: [
      {
        id: "ok",
        text: "200",
        holds: answersWithStatus(200),
        explanation:
          "The Mono is empty, so there is no error to map. Spring sends 200 with no body.",
      },
      {
        id: "no-content",
        text: "204",
        holds: answersWithStatus(204),
        explanation: "The other service's status is not passed on. Spring sees only an empty Mono.",
      },
      {
        id: "not-found",
        text: "404",
        holds: answersWithStatus(404),
        explanation: "`onErrorMap` reacts only to errors. Emptiness needs `switchIfEmpty`.",
      },
      {
        id: "failed",
        text: "500",
        holds: answersWithStatus(500),
        explanation: "A missing body is not a decoding failure. The Mono completes normally.",
      },
    ],
  },
];
