import type { Fault } from "../../../trace/scenario.ts";
import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import type { Check } from "../../../grading/grade.ts";
import { sends } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const endpoint = "GET citycare.test/patients/{id}";
const lookUp = (...ids: number[]) => ids.map((id) => get(`/name/${id}`));

function opensFor(title: string, fault: Omit<Fault, "endpoint">, advice: string): Check {
  return {
    title,
    scenario: { calls: lookUp(1, 1, 1, 1, 1, 1), faults: [{ endpoint, ...fault }] },
    expectations: [
      answersWithStatuses(Array(6).fill(503), "A failed or refused call is a 503."),
      sends(4, "/patients/1", { tooFew: "Keep the window of four calls.", tooMany: advice }),
    ],
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: lookUp(91, 92, 93, 94, 1),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Run it with typing mistakes, and then with a fault that hangs. What does the breaker record each time?",
    "An error that is not recorded counts as a success. An ignored one does not count at all.",
    "Use `ignoreExceptions` for the 404 alone, and move the timeout above the breaker.",
  ],
  checks: [
    {
      title: "Answers for a slow but healthy service",
      scenario: { calls: lookUp(2, 3), faults: [{ endpoint, latency: 480 }] },
      expectations: [answers(["Joseph", "Farah"], "Keep the answers, and the limit of 500 ms.")],
    },
    {
      title: "Stays closed through typing mistakes",
      scenario: { calls: lookUp(91, 92, 93, 94, 95, 1) },
      expectations: [
        answersWithStatuses(
          [404, 404, 404, 404, 404, 200],
          "By default every error counts against the service, even a 404.",
        ),
      ],
    },
    {
      title: "Lets no 404 into the window",
      scenario: { calls: lookUp(1, 1, 91, 92, 93, 1, 1, 1), faults: [{ endpoint, failFirst: 2 }] },
      expectations: [
        answersWithStatuses(
          [503, 503, 404, 404, 404, 200, 200, 503],
          "The four counted calls here are two failures and two found patients. An error that is not recorded is counted as a success: ignore it instead.",
        ),
      ],
    },
    opensFor(
      "Opens for a service that hangs",
      { latency: 5000 },
      "With the timeout below it, the breaker sees only a cancel.",
    ),
    opensFor(
      "Opens for an overloaded service",
      { failureRate: 1, status: 429 },
      "A 429 is a 4xx that does speak of the service's health.",
    ),
    opensFor(
      "Opens for dropped connections",
      { failureRate: 1, failure: "drop" },
      "A dropped connection has no status, but it is a failure.",
    ),
  ],
};
