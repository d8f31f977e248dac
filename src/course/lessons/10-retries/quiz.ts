import { examplesIn } from "../../authoring.ts";
import { prints, sendsRequests } from "../../quiz.ts";
import type { Question } from "../../schema.ts";

const files = import.meta.glob<string>("./quiz/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const programs = examplesIn(files, "quiz", {
  layers: { title: "Quiz: retries at two levels" },
  scope: { title: "Quiz: how far back does a retry go?" },
  hidden: { title: "Quiz: a fallback above a retry" },
  key: {
    title: "Quiz: a key for each attempt",
    faults: [{ endpoint: "POST cinego.test/bookings", failFirst: 2, failure: "drop" }],
  },
});

export const quiz: Question[] = [
  {
    id: "layers",
    prompt: "The service always answers 503. How many requests are sent?",
    program: programs.layers,
    key: "multiplied",
    options: [
      {
        id: "outer",
        text: "4 in all",
        holds: sendsRequests(4),
        explanation: "The lower retry does not replace the upper one. It subscribes to it again.",
      },
      {
        id: "added",
        text: "6 in all",
        holds: sendsRequests(6),
        explanation:
          "The retries do not add up. The upper one starts counting from zero with each new subscription.",
      },
      {
        id: "summed",
        text: "13 in all",
        holds: sendsRequests(13),
        explanation:
          "The first request is not an extra one. It is already among the three attempts of the first round.",
      },
      {
        id: "multiplied",
        text: "12 in all",
        holds: sendsRequests(12),
        explanation:
          "Three attempts, four times over. Retries in several layers of a system multiply in the same way.",
      },
    ],
  },
  {
    id: "scope",
    prompt:
      "The customer call always works. The menu fails twice and then works. How many requests are sent in all?",
    program: programs.scope,
    key: "whole-chain",
    options: [
      {
        id: "none",
        text: "Two",
        holds: sendsRequests(2),
        explanation: "An error from the inner Mono does travel down to the retry.",
      },
      {
        id: "failed-step",
        text: "Four",
        holds: sendsRequests(4),
        explanation:
          "A retry does not know which step failed. To repeat only the menu, put it inside `flatMap`.",
      },
      {
        id: "whole-chain",
        text: "Six",
        holds: sendsRequests(6),
        explanation:
          "Each attempt subscribes to the whole chain above, so the customer is fetched three times too.",
      },
    ],
  },
  {
    id: "hidden",
    prompt: "The menu fails twice and then works. What is printed?",
    program: programs.hidden,
    key: "closed",
    options: [
      {
        id: "menu",
        text: "`menu`",
        holds: prints("menu"),
        explanation:
          "The retry would have to see the errors, and the line above it has already replaced the first.",
      },
      {
        id: "closed",
        text: "`closed`",
        holds: prints("closed"),
        explanation:
          "The fallback turns the first error into a value, so there is nothing to retry. It belongs below.",
      },
      {
        id: "all",
        text: "`closed`, `closed`, `menu`",
        holds: prints("closed", "closed", "menu"),
        explanation: "A retry acts only on an error. After a value, this Mono is finished.",
      },
    ],
  },
  {
    id: "key",
    prompt:
      "CineGo handles every request, but the first two answers are lost on the way back. How many bookings are made?",
    program: programs.key,
    key: "three",
    options: [
      {
        id: "one",
        text: "One, because there is a key",
        holds: (trace) => trace.serviceRecords.length === 1,
        explanation:
          "`defer` runs again for each attempt, so each has a new key. To CineGo they are different bookings.",
      },
      {
        id: "two",
        text: "Two, as the last repeats the second",
        holds: (trace) => trace.serviceRecords.length === 2,
        explanation: "CineGo compares keys, not bodies, and no key is used twice.",
      },
      {
        id: "three",
        text: "Three, one for each attempt",
        holds: (trace) => trace.serviceRecords.length === 3,
        explanation: "Each attempt makes a new key. Choose the key once, outside what is retried.",
      },
    ],
  },
  {
    id: "jitter",
    prompt: "A thousand callers fail at the same instant. What does jitter change?",
    key: "spread",
    options: [
      {
        id: "spread",
        text: "Their retries arrive at different times",
        explanation:
          "The same number of requests is spread out, so the service gets no second spike.",
      },
      {
        id: "fewer",
        text: "Each of them makes fewer attempts",
        explanation: "The number of retries stays the same. Only their timing changes.",
      },
      {
        id: "longer",
        text: "Each pause is longer than the one before",
        explanation: "That is back-off. With back-off alone, all thousand still return together.",
      },
      {
        id: "server",
        text: "Each retry goes to a different server",
        explanation: "Reactor knows nothing of servers. It only chooses when to subscribe again.",
      },
    ],
  },
];
