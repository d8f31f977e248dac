import { type Expectation } from "../../../grading/grade.ts";
import { aTestFails, testsPass } from "../../../grading/tests.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const TEN_SECONDS = 10_000;

const isQuick: Expectation = ({ tests = [] }) => {
  const took = Math.max(0, ...tests.map(({ start, end }) => end - start));
  if (took <= TEN_SECONDS) return undefined;
  return {
    expected: "The test is over within ten seconds.",
    actual: `It took ${Math.round(took / 1000)} s.`,
    advice: "Let the minutes pass on a virtual clock.",
  };
};

const seesTheMessage: Expectation = ({ stages }) => {
  if (stages.some(({ name, values }) => name === "delayElement" && values > 0)) return undefined;
  return {
    expected: "The test runs `apology()`.",
    actual: "It never gave its message.",
    advice: "Test the behaviour, not the setting behind it.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Use `StepVerifier.withVirtualTime`, and call `apology()` inside its function.",
    "`expectSubscription`, then `expectNoEvent` for the 35 minutes.",
    "If the message is late, the virtual clock stands still and nothing ever comes. Give `verify` a limit.",
  ],
  checks: [
    {
      title: "Passes at 35 minutes",
      scenario: {},
      expectations: [
        testsPass("Build the chain inside the supplier, and expect the subscription first."),
        seesTheMessage,
        isQuick,
      ],
    },
    {
      title: "Notices an early message",
      scenario: { data: { etaMinutes: 34 } },
      expectations: [
        aTestFails("`thenAwait` only moves the clock. `expectNoEvent` also watches."),
        isQuick,
      ],
    },
    {
      title: "Notices a late message",
      scenario: { data: { etaMinutes: 36 } },
      expectations: [
        aTestFails("Stop the clock at 35 minutes, and give `verify` a limit."),
        isQuick,
      ],
    },
  ],
};
