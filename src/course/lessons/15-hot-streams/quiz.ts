import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  "after-end": { title: "Quiz: sharing, one after the other" },
  "retry-below": {
    title: "Quiz: a retry below a cache",
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failFirst: 1 }],
  },
  newcomer: { title: "Quiz: a late subscriber" },
  below: { title: "Quiz: a step below the cache" },
});

export const quiz: Question[] = [
  {
    id: "after-end",
    prompt: "How many requests does this program send?",
    program: programs["after-end"],
    key: "three",
    options: [
      {
        id: "one",
        text: "Only one",
        holds: sendsRequests(1),
        explanation:
          "That would be so with `cache()`. `share()` keeps nothing once its run has ended.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation: "The second run is no more remembered than the first.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "Each subscriber comes after the last run has ended, so each starts a new one. Only overlapping subscribers share.",
      },
    ],
  },
  {
    id: "retry-below",
    prompt:
      "The kitchen fails its first call, and would answer the next. How many requests are sent?",
    program: programs["retry-below"],
    key: "one",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "The error is cached. Each retry subscribes to the cache, and gets that error again.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation: "That would be so with `retry` above `cache`, where it can reach the request.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation:
          "There are three subscriptions, but to the cache. Only the first reaches the kitchen.",
      },
    ],
  },
  {
    id: "newcomer",
    prompt: "What does this program print?",
    program: programs.newcomer,
    key: "last",
    options: [
      {
        id: "all",
        text: "dal, roti, tea",
        holds: prints("dal", "roti", "tea"),
        explanation: "That is `replay().all()`. This sink remembers only one value.",
      },
      {
        id: "last",
        text: "roti, tea",
        holds: prints("roti", "tea"),
        explanation: "The newcomer gets the one remembered value, and then whatever follows.",
      },
      {
        id: "live",
        text: "tea",
        holds: prints("tea"),
        explanation: "That is `directBestEffort()`, which remembers nothing.",
      },
      {
        id: "one",
        text: "roti",
        holds: prints("roti"),
        explanation: "The limit is on the history. It does not end the subscription.",
      },
    ],
  },
  {
    id: "below",
    prompt: "What does this program print?",
    program: programs.below,
    key: "split",
    options: [
      {
        id: "once",
        text: "cook, serve",
        holds: prints("cook", "serve"),
        explanation:
          "`cache` shares only what is above it. The steps below it run for each subscriber.",
      },
      {
        id: "split",
        text: "cook, serve, serve",
        holds: prints("cook", "serve", "serve"),
        explanation:
          "The step above the cache runs once. The step below it runs for each subscriber.",
      },
      {
        id: "twice",
        text: "cook, serve, cook, serve",
        holds: prints("cook", "serve", "cook", "serve"),
        explanation: "That is the cold chain. The second subscription stops at the cache.",
      },
    ],
  },
  {
    id: "instances",
    prompt:
      "Your app runs as three instances. An endpoint emits each new order into a multicast sink, and screens subscribe to it over HTTP. What does one screen see?",
    key: "own",
    options: [
      {
        id: "every",
        text: "Every order, because the sink is a singleton bean",
        explanation:
          "There is one singleton in each instance, and the three know nothing of each other.",
      },
      {
        id: "own",
        text: "The orders that reached its own instance",
        explanation:
          "A sink is an object in one JVM. To reach all instances, pass the events through a broker.",
      },
      {
        id: "thrice",
        text: "Every order three times, once from each instance",
        explanation: "Each order is emitted into one sink, and the screen is connected to one.",
      },
      {
        id: "none",
        text: "No orders, because each request has its own sink",
        explanation: "A field of a bean is shared by all the requests of that instance.",
      },
    ],
  },
];
