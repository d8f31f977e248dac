import { answers, exchangeOfCall } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { gapsBetween, pausesWithin, requestsTo, sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const PATIENT = "/patients/1";
const endpoint = "GET citycare.test/patients/{id}";
const calls = [get("/desk/name/1")];
const down = { endpoint, failFirst: 50 };

const pausesVary: Expectation = (trace) => {
  const gapsAt = (path: string) => gapsBetween(requestsTo(trace, path)).join(", ");
  if (gapsAt(PATIENT) !== gapsAt("/patients/3")) return undefined;
  return {
    expected: "Two callers pause for different times.",
    actual: `Both paused for ${gapsAt(PATIENT)} ms.`,
    advice: "Without jitter, callers that fail together come back together.",
  };
};

const reportsFailure: Expectation = (trace) => {
  const { status = 0 } = exchangeOfCall(trace, 0) ?? {};
  if (status >= 400) return undefined;
  return {
    expected: "An error status.",
    actual: `Status ${status}.`,
    advice: "When you give up, let the error reach the caller.",
  };
};

const triesOnce = (path: string, tooMany: string) =>
  sends(1, path, { tooFew: "Ask the service.", tooMany });

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    faults: [{ endpoint, failFirst: 3 }],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "One of `Retry`'s ready-made policies has both the growing pauses and the chance.",
    "Add `filter`, with a function that says whether an error is worth another attempt.",
    "For a `WebClientResponseException`, look at `getStatusCode()`. Otherwise retry only a `WebClientRequestException`.",
  ],
  checks: [
    {
      title: "Backs off through three 503s",
      scenario: { calls, faults: [{ endpoint, failFirst: 3 }] },
      expectations: [
        answers(["Meera"], "Allow three retries."),
        pausesWithin(
          [
            [100, 300],
            [200, 600],
            [400, 1200],
          ],
          PATIENT,
          "Start at 200 ms, and double the pause each time.",
        ),
      ],
    },
    {
      title: "Gives up after three retries, with pauses that vary",
      scenario: { calls: [...calls, get("/desk/name/3")], faults: [{ ...down, status: 500 }] },
      expectations: [
        sends(4, PATIENT, {
          tooFew: "Retry every 5xx, three times.",
          tooMany: "Three retries make four attempts.",
        }),
        pausesVary,
        reportsFailure,
      ],
    },
    {
      title: "Retries a 429",
      scenario: { calls: [get("/desk/name/3")], faults: [{ endpoint, failFirst: 1, status: 429 }] },
      expectations: [answers(["Farah"], "A 429 passes when the rush does.")],
    },
    {
      title: "Retries a lost connection",
      scenario: { calls, faults: [{ endpoint, failFirst: 1, failure: "drop" }] },
      expectations: [answers(["Meera"], "This is a `WebClientRequestException`, with no status.")],
    },
    {
      title: "Does not retry a 404",
      scenario: { calls: [get("/desk/name/9")] },
      expectations: [
        triesOnce("/patients/9", "The same request gets the same answer. Give the retry a filter."),
      ],
    },
    {
      title: "Does not retry a body that it cannot read",
      scenario: { calls, faults: [{ ...down, failure: "malformed-body" }] },
      expectations: [
        triesOnce(
          PATIENT,
          "List what may be retried. That leaves out bad JSON, and your own bugs.",
        ),
      ],
    },
  ],
};
