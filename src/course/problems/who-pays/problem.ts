import { answers, answersWithStatuses } from "../../../grading/answers.ts";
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

const insurance = "GET citycare.test/patients/{id}/insurance";
const PRIVATE = {
  tooFew: "The name must come from the patient's record.",
  tooMany: "Subscribe to the patient's record only when the insurance is empty, and only once.",
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/bill/1"), get("/bill/2")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Run it for patient 2, and open the Marbles view. Which signal does the insurance call give?",
    "`defaultIfEmpty` needs a value that you already have. Your fallback needs another call.",
    "After mapping the insurance to its provider, add `switchIfEmpty` with a Mono of the patient's name.",
  ],
  checks: [
    {
      title: "Bills the insurer, and leaves the record alone",
      scenario: { calls: [get("/bill/1"), get("/bill/3")] },
      expectations: [
        answers(
          ["Send the bill to SafeLife", "Send the bill to Amber"],
          "Use the provider when there is one.",
        ),
        sends(0, "/patients/1", PRIVATE),
      ],
    },
    {
      title: "Bills a patient who has no insurance",
      scenario: { calls: [get("/bill/2")] },
      expectations: [
        answers(
          ["Send the bill to Joseph"],
          "No insurance is an empty Mono. Switch to the patient's name.",
        ),
        sends(1, "/patients/2", PRIVATE),
      ],
    },
    {
      title: "Bills a patient whose insurance has ended",
      scenario: {
        calls: [get("/bill/3")],
        faults: [{ endpoint: insurance, failureRate: 1, failure: "empty-body" }],
      },
      expectations: [
        answers(
          ["Send the bill to Farah"],
          "Any patient may be uninsured. Take the name from the record.",
        ),
      ],
    },
    {
      title: "Bills nobody during an outage",
      scenario: { calls: [get("/bill/1")], faults: [{ endpoint: insurance, failureRate: 1 }] },
      expectations: [
        answersWithStatuses(
          [500],
          "A failed call does not mean that there is no insurance. Let the error through.",
        ),
      ],
    },
  ],
};
