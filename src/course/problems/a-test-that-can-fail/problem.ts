import { aTestFails, testsPass } from "../../../grading/tests.ts";
import { type Failure } from "../../../trace/scenario.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const bedsFail = (failure: Failure) => [
  { endpoint: "GET citycare.test/wards/{ward}/beds", failFirst: 9, failure },
];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "A test fails only if it throws, on its own thread, before it returns.",
    "`StepVerifier.create(…)` takes the Mono. Then list what you expect.",
    "`expectNext` with the sentence, then `verifyComplete`.",
  ],
  checks: [
    {
      title: "Passes on a good day",
      scenario: {},
      expectations: [testsPass("Expect exactly `2 beds free`, and then the completion.")],
    },
    {
      title: "Notices a wrong number",
      scenario: { data: { freeBeds: { icu: 12 } } },
      expectations: [aTestFails("The test must wait for the value, and throw if it is wrong.")],
    },
    {
      title: "Notices an error",
      scenario: { faults: bedsFail("status") },
      expectations: [aTestFails("An error must fail the test too.")],
    },
    {
      title: "Notices an empty answer",
      scenario: { faults: bedsFail("empty-body") },
      expectations: [aTestFails("For an empty Mono, no callback runs. Expect the value.")],
    },
  ],
};
