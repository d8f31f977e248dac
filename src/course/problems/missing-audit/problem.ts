import { answers, answersWithStatuses, answersWithin } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { keeps } from "../../../grading/records.ts";
import { startsTogether } from "../../../grading/requests.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const admit = (who: string) => post(`/admit/${who}`);
const failing = (endpoint: string) => [{ endpoint, failureRate: 1 }];
const LET_IT_FAIL = "Keep every call in the chain that you return, and let its error through.";

function admits(id: number, ward: string, payer: string): Expectation[] {
  const patient = `patient ${id}`;
  return [
    keeps("admission", [{ patient, ward }], "Subscribe to the admission exactly once."),
    keeps(
      "audit",
      [{ action: "admitted", patient }],
      "When one source of a `zip` is empty, it cancels the other, and that one's later steps never run.",
    ),
    answers(
      [`Admitted to ${ward}, paid by ${payer}`],
      "Name the provider, or `the patient` if there is none.",
    ),
    startsTogether(
      [`/patients/${id}/insurance`, "/admissions"],
      "Neither call needs the other's answer.",
    ),
    answersWithin(210, "All three calls were done sooner. Add no pause of your own."),
  ];
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [admit("1/icu"), admit("2/general")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Marbles view for each patient. Which source of the `zip` completes with no circle, and what happens to the other at that instant?",
    "There are two empty sources. One is empty only for some patients. The other is a `Mono<Void>`, and is always empty.",
    "Give `payer` a default before the `zip`. Make `admitted` give a value after the audit, with `thenReturn` or `delayUntil`.",
    "For the failed insurance call, use `Mono.zipDelayError`, which does not cancel the other source.",
  ],
  checks: [
    {
      title: "Admits an insured patient",
      scenario: { calls: [admit("1/icu")] },
      expectations: [...admits(1, "icu", "SafeLife")],
    },
    {
      title: "Admits and audits a patient with no insurance",
      scenario: { calls: [admit("2/general")] },
      expectations: [...admits(2, "general", "the patient")],
    },
    {
      title: "Reports a failed audit",
      scenario: { calls: [admit("3/maternity")], faults: failing("POST citycare.test/audit") },
      expectations: [answersWithStatuses([500], LET_IT_FAIL)],
    },
    {
      title: "Does not audit a failed admission",
      scenario: { calls: [admit("3/maternity")], faults: failing("POST citycare.test/admissions") },
      expectations: [
        answersWithStatuses([500], LET_IT_FAIL),
        keeps(
          "audit",
          [],
          "A failed admission must not be audited. Send the entry after the admission has succeeded.",
        ),
      ],
    },
    {
      title: "Still audits when the insurance call fails",
      scenario: {
        calls: [admit("1/icu")],
        faults: failing("GET citycare.test/patients/{id}/insurance"),
      },
      expectations: [
        answersWithStatuses([500], "A failed call does not mean that there is no insurance."),
        keeps(
          "audit",
          [{ patient: "patient 1" }],
          "An error cancels the other source too, although the patient is already admitted. Delay the error.",
        ),
      ],
    },
  ],
};
