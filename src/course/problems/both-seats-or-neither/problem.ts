import { answersWithStatuses } from "../../../grading/answers.ts";
import { crowdHasStatuses } from "../../../grading/crowds.ts";
import { type Expectation } from "../../../grading/grade.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const book = (...groups: string[]) => groups.map((codes) => post(`/seats/${codes}`));

function sells(...codes: string[]): Expectation {
  return ({ data }) => {
    const sold = Object.values(data?.tables ?? {})
      .flat()
      .map(({ code }) => code)
      .toSorted()
      .join(", ");
    if (sold === codes.join(", ")) return undefined;
    return {
      expected: `The seats taken are ${codes.join(", ")}.`,
      actual: `They are ${sold || "none"}.`,
      advice: "The seats saved so far are rolled back only if the error reaches the transaction.",
    };
  };
}

const CONFLICT = "A taken seat is a 409. A refused booking must leave its other seats free.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: book("A2-A3", "A1-A2", "A1"),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Find the second booking's transaction on the timeline. Was it committed or rolled back?",
    "A transaction rolls back when an error reaches it. What does the chain do with the error first?",
    "Move `onErrorReturn` out of `book`, to its caller.",
  ],
  checks: [
    {
      title: "Books free seats",
      scenario: { calls: book("C1-C2", "C3") },
      expectations: [answersWithStatuses([200, 200], CONFLICT), sells("C1", "C2", "C3")],
    },
    {
      title: "Keeps nothing of a refused booking",
      scenario: { calls: book("B3", "B1-B2-B3-B4") },
      expectations: [answersWithStatuses([200, 409], CONFLICT), sells("B3")],
    },
    {
      title: "Sells a seat that a refused booking wanted",
      scenario: { calls: book("A2-A3", "A1-A2", "A1") },
      expectations: [answersWithStatuses([200, 409, 200], CONFLICT), sells("A1", "A2", "A3")],
    },
    {
      title: "Decides between two customers who book at once",
      scenario: {
        load: book("E1-E2", "E3-E2").map((call, index) => ({
          ...call,
          users: 1,
          over: 0,
          after: 10 * index,
        })),
      },
      expectations: [
        crowdHasStatuses(0, { 200: 1 }, CONFLICT),
        crowdHasStatuses(1, { 409: 1 }, CONFLICT),
        sells("E1", "E2"),
      ],
    },
    {
      title: "Does not call an outage a conflict",
      scenario: { calls: book("D1"), stores: { database: { isDown: true } } },
      expectations: [
        answersWithStatuses(
          [500],
          "Of all errors, only a duplicate key means that a seat is taken.",
        ),
      ],
    },
  ],
};
