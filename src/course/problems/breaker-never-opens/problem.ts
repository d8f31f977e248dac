import { answers } from "../../../grading/answers.ts";
import { crowdsGet } from "../../../grading/crowds.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { requestsTo, sends } from "../../../grading/requests.ts";
import { crowd, get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const endpoint = "GET citycare.test/wards/{ward}/beds";
const path = "/wards/icu/beds";
const FALLBACK = "Please phone the ward";
const asks = (count: number) => Array.from({ length: count }, () => get("/free"));
const nurses = (users: number, after: number) => crowd(get("/free"), users, after);

/** The requests stop at the first one that leaves half of the window failed, and no sooner. */
const followsTheWindow: Expectation = (trace) => {
  const failures = requestsTo(trace, path).map(({ status }) => status !== 200);
  const last = failures.findIndex((_, index) => {
    const recent = failures.slice(0, index + 1).slice(-10);
    return recent.length >= 5 && recent.filter(Boolean).length >= recent.length / 2;
  });
  if (last === failures.length - 1 && last >= 0) return undefined;
  return {
    expected: "Requests stop when half of the last 10 have failed.",
    actual:
      last < 0
        ? `They stopped after ${failures.length}, before that.`
        : `That was at request ${last + 1}, and ${failures.length} were sent.`,
    advice: "The breaker should remember exactly 10 calls.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: asks(20),
    faults: [{ endpoint, failureRate: 1 }],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Run it, and find the breaker on the timeline. How many calls does it want before it judges?",
    "The window and the minimum are two settings, and both are 100 by default.",
    "Set `slidingWindowSize`, `minimumNumberOfCalls` and `permittedNumberOfCallsInHalfOpenState`.",
  ],
  checks: [
    {
      title: "Opens after five failures",
      scenario: { calls: asks(12), faults: [{ endpoint, failureRate: 1 }] },
      expectations: [
        answers(Array(12).fill(FALLBACK), "Keep the fallback below the breaker."),
        sends(5, path, {
          tooFew: "It should see five calls before it judges.",
          tooMany: "A breaker judges nothing until it has its minimum number of calls.",
        }),
      ],
    },
    {
      title: "Stays closed after a hiccup",
      scenario: {
        calls: asks(7),
        faults: [{ endpoint, failFirst: 2 }],
        data: { freeBeds: { icu: 6 } },
      },
      expectations: [
        answers(
          [FALLBACK, FALLBACK, ...Array(5).fill("6 free")],
          "Two failures in five calls are less than half.",
        ),
      ],
    },
    {
      title: "Forgets old successes",
      scenario: { calls: asks(40), faults: [{ endpoint, failureRate: 0.35 }], seed: 1 },
      expectations: [followsTheWindow],
    },
    {
      title: "Tries two calls after the wait, and then closes",
      scenario: {
        calls: asks(5),
        faults: [{ endpoint, failFirst: 5 }],
        load: [nurses(4, 5500), nurses(1, 4900), nurses(4, 5100)],
      },
      expectations: [
        crowdsGet(
          ["2 free", FALLBACK],
          "It should stay open for 5 seconds, and close when two trials have succeeded.",
        ),
        sends(5 + 2 + 4, path, {
          tooFew: "Let two trial calls through.",
          tooMany:
            "Of four users who come together after the wait, only two trial calls go through.",
        }),
      ],
    },
  ],
};
