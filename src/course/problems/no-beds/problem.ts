import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const calls = [get("/desk/beds/icu")];
const failing = { endpoint: "GET citycare.test/wards/{ward}/beds", failFirst: 50, status: 500 };

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    faults: [{ ...failing, failure: "empty-error" }],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Select the 500 on the timeline. What is in its body?",
    "What does `map` do when its Mono is empty? And what does `onStatus` do when it is given no exception?",
    "Make the handler give an exception in every case: put `defaultIfEmpty` before its `map`.",
  ],
  checks: [
    {
      title: "Tells free wards from full ones",
      scenario: {
        calls: [...calls, get("/desk/beds/burns")],
        data: { freeBeds: { icu: 7, burns: 0 } },
      },
      expectations: [answers(["7 free", "No beds"], "Keep the answers for a healthy service.")],
    },
    {
      title: "Answers 502 for a 500 with error JSON",
      scenario: { calls, faults: [failing] },
      expectations: [answersWithStatuses([502], "Keep turning an error status into a 502.")],
    },
    {
      title: "Answers 502 for a 500 with no body",
      scenario: { calls, faults: [{ ...failing, failure: "empty-error" }] },
      expectations: [
        answersWithStatuses(
          [502],
          "If the handler's Mono is empty, `onStatus` treats the response as a success.",
        ),
      ],
    },
    {
      title: "Answers 502 for a 403 with no body",
      scenario: { calls, faults: [{ ...failing, failure: "empty-error", status: 403 }] },
      expectations: [
        answersWithStatuses(
          [502],
          "Every status of 400 or more is a failure, with a body or without.",
        ),
      ],
    },
    {
      title: "Says that a closed ward has no beds",
      scenario: { calls, faults: [{ ...failing, failure: "empty-body" }] },
      expectations: [
        answers(
          ["No beds"],
          "A 200 with no body is a closed ward. The status tells it from an outage.",
        ),
      ],
    },
  ],
};
