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

const ORBIT = { movie: "The Silent Orbit", stars: 3.9, votes: 940 };
const RATINGS = "GET cinego.test/ratings/{movie}";

const orbitWith = (change: Partial<typeof ORBIT>) => ({
  ratings: { "silent-orbit": { ...ORBIT, ...change } },
});

const FIELDS = aTestFails("Check each promised field of the body.");

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Each line of the contract needs something in a test. The starter checks only half of the first.",
    "`expectBody().jsonPath(…)` checks one field, and can be chained.",
    "`responseTimeout` is set on the builder. In Java, `client.mutate()` gives you one.",
  ],
  checks: [
    {
      title: "Passes today",
      scenario: {},
      expectations: [testsPass("Compare your expectations with the contract.")],
    },
    {
      title: "Passes after more votes, and at 450 ms",
      scenario: { data: orbitWith({ votes: 999 }), faults: [{ endpoint: RATINGS, latency: 450 }] },
      expectations: [
        testsPass(
          "The contract is kept here, so this is a false alarm. Check only what was promised.",
        ),
      ],
    },
    {
      title: "Notices wrong stars",
      scenario: { data: orbitWith({ stars: 3.8 }) },
      expectations: [FIELDS],
    },
    {
      title: "Notices a wrong title",
      scenario: { data: orbitWith({ movie: "Silent Orbit" }) },
      expectations: [FIELDS],
    },
    {
      title: "Notices a slow answer",
      scenario: { faults: [{ endpoint: RATINGS, latency: 600 }] },
      expectations: [
        aTestFails("WebTestClient waits five seconds, unless you set `responseTimeout`."),
      ],
    },
    {
      title: "Notices a ghost that exists",
      scenario: { data: { ratings: { "silent-orbit": ORBIT, ghost: ORBIT } } },
      expectations: [aTestFails("The 404 needs a test of its own.")],
    },
  ],
};
