import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { sendsHeader } from "../../../grading/sent.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const failing = (failFirst: number) => [
  { endpoint: "GET citycare.test/wards/{ward}/beds", failFirst },
];
const SAME_ANSWER = "Keep the answer and the retries as they were.";
const numbered = (ward: string, numbers: number[], advice: string) =>
  sendsHeader(`/wards/${ward}/beds`, "X-Attempt", numbers.map(String), advice);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/beds/icu")],
    faults: failing(2),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Start with a counter and a header, and look at what each attempt sends. When is the header's value computed?",
    "`retry` subscribes again to the Mono above it. That Mono must build a new request for each subscriber.",
    "Make the counter in the endpoint's body. Count and build the request inside `Mono.defer`, and put `retry` after it.",
  ],
  checks: [
    {
      title: "Numbers three attempts",
      scenario: { calls: [get("/beds/icu")], faults: failing(2) },
      expectations: [
        answers(["2 free"], SAME_ANSWER),
        numbered(
          "icu",
          [1, 2, 3],
          "A header's value is fixed when the request is assembled. Assemble it again for each subscription.",
        ),
      ],
    },
    {
      title: "Starts at 1 for the next caller",
      scenario: {
        calls: [get("/beds/burns"), get("/beds/burns")],
        faults: failing(1),
        data: { freeBeds: { burns: 6 } },
      },
      expectations: [
        answers(["6 free", "6 free"], SAME_ANSWER),
        numbered("burns", [1, 2, 1], "Each request to your endpoint needs a counter of its own."),
      ],
    },
    {
      title: "Counts separately for callers who overlap",
      scenario: { load: [{ ...get("/beds/icu"), users: 2, over: 20 }], faults: failing(4) },
      expectations: [
        numbered(
          "icu",
          [1, 1, 2, 2, 3, 3],
          "Callers come at the same time, so they cannot share a counter, even one that is reset.",
        ),
      ],
    },
    {
      title: "Gives up after the third attempt",
      scenario: { calls: [get("/beds/icu")], faults: failing(9) },
      expectations: [
        answersWithStatuses([500], "When every attempt fails, let the error through."),
        numbered("icu", [1, 2, 3], "Make three attempts, each with its own number."),
      ],
    },
  ],
};
