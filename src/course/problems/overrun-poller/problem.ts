import { answers } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { oneAtATime, requestsTo } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const taking = (latency: number) => [{ endpoint: "GET citycare.test/wards/{ward}/beds", latency }];
const FOUR =
  "Give four readings from the service. The ticks need a strategy, between the timer and the slow step.";

function readsAt(ward: string, times: number[]): Expectation {
  return (trace) => {
    const starts = requestsTo(trace, `/wards/${ward}/beds`).map(({ start }) => start);
    if (starts.join() === times.join()) return undefined;
    return {
      expected: `Readings that start at ${times.join(", ")} ms.`,
      actual: starts.length === 0 ? "None started." : `They started at ${starts.join(", ")} ms.`,
      advice:
        "Keep the timer as it is. Discard a tick that comes during a reading: do not save it.",
    };
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/watch/icu")],
    faults: taking(250),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "In the Marbles view, look at what `concatMap` has asked for when the second tick is due.",
    "The timer cannot wait. Should a missed tick be kept for later, or thrown away?",
    "Put `onBackpressureDrop()` between `interval` and `concatMap`.",
  ],
  checks: [
    {
      title: "Reads on every tick when the service is quick",
      scenario: { calls: [get("/watch/icu")] },
      expectations: [answers(["[2,2,2,2]"], FOUR), readsAt("icu", [100, 200, 300, 400])],
    },
    {
      title: "Skips ticks when it is slow",
      scenario: {
        calls: [get("/watch/burns")],
        faults: taking(250),
        data: { freeBeds: { burns: 5 } },
      },
      expectations: [
        answers(["[5,5,5,5]"], FOUR),
        oneAtATime("/wards/burns/beds", "A slow service should get fewer calls, not more at once."),
        readsAt("burns", [100, 400, 700, 1000]),
      ],
    },
    {
      title: "Skips more when it is slower still",
      scenario: { calls: [get("/watch/icu")], faults: taking(820) },
      expectations: [answers(["[2,2,2,2]"], FOUR), readsAt("icu", [100, 1000, 1900, 2800])],
    },
  ],
};
