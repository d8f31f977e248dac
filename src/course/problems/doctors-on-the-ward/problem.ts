import { answers } from "../../../grading/answers.ts";
import { type Expectation } from "../../../grading/grade.ts";
import { get, post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const STAFF = ["icu/Rao", "burns/Silva", "icu/Okafor", "icu/Meyer", "icu/Chen", "icu/Adeyemi"];
const SAVED = STAFF.map(() => "saved");

const callsFor = (ward: string) => [
  ...STAFF.map((each) => post(`/doctors/${each}`)),
  get(`/doctors/${ward}`),
];

function findsOnly(rows: number): Expectation {
  return ({ data }) => {
    const queries = data?.operations.filter(({ name }) => name !== "save") ?? [];
    const found = queries.reduce((sum, { values = 0 }) => sum + values, 0);
    if (queries.length === 1 && found === rows) return undefined;
    return {
      expected: `One query, which finds ${rows}.`,
      actual: `The database was asked ${queries.length} time(s), and found ${found} rows.`,
      advice:
        "Operators run after the rows have been found. Put the filter, the order and the limit in the query.",
    };
  };
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: callsFor("icu"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Select the query on the timeline. How many rows did it find?",
    "A repository method's name is a query. In Java, declare it in the interface.",
    "The name needs `Top3`, `ByWard` and `OrderByName`.",
  ],
  checks: [
    {
      title: "Finds the first three of a large ward",
      scenario: { calls: callsFor("icu") },
      expectations: [
        answers(
          [...SAVED, '["Adeyemi","Chen","Meyer"]'],
          "The database must sort before it limits.",
        ),
        findsOnly(3),
      ],
    },
    {
      title: "Finds the only doctor of a small one",
      scenario: { calls: callsFor("burns") },
      expectations: [
        answers([...SAVED, '["Silva"]'], "Take the ward from the path."),
        findsOnly(1),
      ],
    },
  ],
};
