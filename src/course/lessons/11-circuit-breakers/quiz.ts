import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  "fallback-above": {
    title: "Quiz: a fallback and a breaker",
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failureRate: 1 }],
  },
  "all-at-once": {
    title: "Quiz: six calls together",
    faults: [{ endpoint: "GET tiffinbox.test/kitchen/eta", failureRate: 1 }],
  },
  "after-the-wait": { title: "Quiz: a quiet breaker" },
  rate: { title: "Quiz: failures that are not in a row" },
});

export const quiz: Question[] = [
  {
    id: "fallback-above",
    prompt: "Every request fails. How many are sent?",
    program: programs["fallback-above"],
    key: "five",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "The first error does not end the Flux: the fallback has replaced it with a value.",
      },
      {
        id: "none",
        text: "None",
        holds: sendsRequests(0),
        explanation:
          "A breaker starts closed, and a fallback does not stop a request from being sent.",
      },
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "That would be so with the fallback below the breaker. Here the breaker sees no error.",
      },
      {
        id: "five",
        text: "Five",
        holds: sendsRequests(5),
        explanation:
          "Each failure has become 45 before it reaches the breaker, which counts five successes.",
      },
    ],
  },
  {
    id: "all-at-once",
    prompt: "Every request fails, after 250 ms. How many are sent?",
    program: programs["all-at-once"],
    key: "six",
    options: [
      {
        id: "two",
        text: "Two",
        holds: sendsRequests(2),
        explanation:
          "The window is how many results it remembers, not how many calls may be under way.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation: "No call is a trial here. The breaker is still closed when all of them start.",
      },
      {
        id: "six",
        text: "Six",
        holds: sendsRequests(6),
        explanation:
          "`flatMap` starts all six before any has failed, and a breaker learns only from results.",
      },
    ],
  },
  {
    id: "after-the-wait",
    prompt: "What does this program print?",
    program: programs["after-the-wait"],
    key: "open",
    options: [
      {
        id: "open",
        text: "OPEN",
        holds: prints("OPEN"),
        explanation:
          "The wait is over, but the breaker looks at the clock only when a call arrives.",
      },
      {
        id: "half-open",
        text: "HALF_OPEN",
        holds: prints("HALF_OPEN"),
        explanation: "That needs a call, or the setting for an automatic transition.",
      },
      {
        id: "closed",
        text: "CLOSED",
        holds: prints("CLOSED"),
        explanation: "Time alone never closes a breaker. Trial calls must succeed first.",
      },
    ],
  },
  {
    id: "rate",
    prompt: "The threshold is the default, 50%. How many requests are sent?",
    program: programs.rate,
    key: "four",
    options: [
      {
        id: "one",
        text: "One",
        holds: sendsRequests(1),
        explanation:
          "One failure in one call is 100%, but the breaker does not judge until its window is full.",
      },
      {
        id: "three",
        text: "Three",
        holds: sendsRequests(3),
        explanation: "Two failures are there, but only three calls. It needs four to judge.",
      },
      {
        id: "four",
        text: "Four",
        holds: sendsRequests(4),
        explanation:
          "Two of four is exactly the threshold, so the breaker opens, although the last call succeeded.",
      },
      {
        id: "six",
        text: "Six",
        holds: sendsRequests(6),
        explanation:
          "Failures need not come in a row, and by default a 404 is one. Reaching 50% is enough.",
      },
    ],
  },
  {
    id: "honest",
    prompt: "The breaker for the allergy service is open. What should the prescription page show?",
    key: "unknown",
    options: [
      {
        id: "unknown",
        text: "That allergies could not be checked",
        explanation: "The doctor knows what is missing, and can ask the patient.",
      },
      {
        id: "empty",
        text: "An empty list, so that the page still works",
        explanation: 'An empty list says "no allergies". A fallback must not look like a fact.',
      },
      {
        id: "retry",
        text: "A spinner, while it retries until the breaker closes",
        explanation: "That brings back the long wait that the breaker is there to prevent.",
      },
      {
        id: "bypass",
        text: "The result of a call that goes round the breaker",
        explanation: "Then every request still reaches the failing service, and waits for it.",
      },
    ],
  },
];
