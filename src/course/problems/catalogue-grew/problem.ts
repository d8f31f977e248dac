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

const calls = [get("/cinema/since/2020")];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls,
    properties: "spring.http.codecs.max-in-memory-size=2MB\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The message still says 262144. Did the new setting reach this client?",
    "There are two cures: make the client from the builder that has the setting, or never hold the whole body.",
    "Read with `bodyToFlux`, then `filter` and `count`.",
  ],
  checks: [
    {
      title: "Counts the films since a year",
      scenario: { calls: [get("/cinema/since/2000")] },
      expectations: [
        answers(
          ["1120 films"],
          "Read one film at a time, or raise the limit on the client that is really used.",
        ),
      ],
    },
    {
      title: "Counts for another year",
      scenario: { calls },
      expectations: [answers(["258 films"], "Count the films of that year and later.")],
    },
    {
      title: "Fails when the catalogue breaks off",
      scenario: {
        calls,
        faults: [
          { endpoint: "GET cinego.test/catalogue", failFirst: 50, failure: "drop-mid-body" },
        ],
      },
      expectations: [
        answersWithStatuses(
          [500],
          "Let the error through. A count of half of the catalogue looks right, and is not.",
        ),
      ],
    },
  ],
};
