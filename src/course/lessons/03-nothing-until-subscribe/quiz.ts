import { examplesIn, get } from "../../authoring.ts";
import { prints, sendsRequests, sketchOf } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  eager: { title: "Quiz: nobody subscribes" },
  branches: { title: "Quiz: two chains from one Mono" },
  late: { title: "Quiz: a counter that moves" },
  logged: { title: "Quiz: log it and return it", calls: [get("/title/silent-orbit")] },
});

export const quiz: Question[] = [
  {
    id: "eager",
    prompt: "What does this program print?",
    program: programs.eager,
    key: "just",
    options: [
      {
        id: "none",
        text: "end",
        holds: prints("end"),
        explanation:
          'Nothing is subscribed to, but `say("just")` is an argument, and is computed anyway.',
      },
      {
        id: "just",
        text: "just, end",
        holds: prints("just", "end"),
        explanation:
          "Only the argument of `just` runs at assembly. The two functions wait for a subscriber.",
      },
      {
        id: "two",
        text: "just, defer, end",
        holds: prints("just", "defer", "end"),
        explanation:
          "The inner `just` is inside a function, which `defer` calls only for a subscriber.",
      },
      {
        id: "all",
        text: "just, supplier, defer, end",
        holds: prints("just", "supplier", "defer", "end"),
        explanation: "Passing a function does not call it.",
      },
    ],
  },
  {
    id: "branches",
    prompt: "`subscribe` is written once. How many requests are sent?",
    program: programs.branches,
    key: "two",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation: "Both chains begin with the same plan, but they do not share a run of it.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "`zip` subscribes to `title` and to `votes`, and each of those subscribes to `rating`.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation: "Assigning a Mono to `rating` sends nothing. Only the two subscriptions do.",
      },
    ],
  },
  {
    id: "late",
    prompt: "What does this program print?",
    program: programs.late,
    key: "mixed",
    options: [
      {
        id: "old",
        text: "0, 0",
        holds: prints("0", "0"),
        explanation: "The function in `defer` runs at subscription, when the counter is already 5.",
      },
      {
        id: "mixed",
        text: "0, 5",
        holds: prints("0", "5"),
        explanation:
          "`just` kept the value from assembly. `defer` read the counter at subscription.",
      },
      {
        id: "new",
        text: "5, 5",
        holds: prints("5", "5"),
        explanation:
          "`just` delivers late, but it was given the number 0, and no way to read the counter again.",
      },
    ],
  },
  {
    id: "logged",
    prompt: "The endpoint is called once. What happens?",
    program: programs.logged,
    key: "silent",
    options: [
      {
        id: "works",
        text: "One request, and the title is printed",
        holds: (trace) =>
          sketchOf(trace).length === 1 && trace.console.some(({ source }) => source === "program"),
        explanation:
          "`doOnNext` returned a new Mono, which was dropped. Spring subscribes to the old one.",
      },
      {
        id: "silent",
        text: "One request, and nothing is printed",
        holds: (trace) =>
          sketchOf(trace).length === 1 && trace.console.every(({ source }) => source !== "program"),
        explanation: "The Mono with the printing step is thrown away, so that step never runs.",
      },
      {
        id: "twice",
        text: "Two requests, and the title is printed",
        holds: sendsRequests(2),
        explanation:
          "That would happen with `subscribe`. `doOnNext` is an operator, and starts nothing.",
      },
    ],
  },
  {
    id: "fresh",
    prompt:
      "A request is retried. Each attempt must carry the current time in a header. What do you do?",
    key: "defer",
    options: [
      {
        id: "defer",
        text: "Build the request inside `Mono.defer`, above the retry",
        explanation:
          "Each attempt is a new subscription, so `defer` builds a new request and reads the clock again.",
      },
      {
        id: "nothing",
        text: "Nothing: a retry runs the whole method again from its first line",
        explanation:
          "A retry subscribes again to a Mono that is already built. The header's value was fixed at assembly.",
      },
      {
        id: "outside",
        text: "Wrap the whole chain, retry included, in `Mono.defer`",
        explanation:
          "Then `defer` runs once for the caller. The retry subscribes again only to what is above it.",
      },
      {
        id: "just",
        text: "Read the time with `Mono.just`, and `flatMap` it to the request",
        explanation:
          "The argument of `just` is computed once, so every attempt gets the same time.",
      },
    ],
  },
];
