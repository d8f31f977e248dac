import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { oneAtATime, requestsTo } from "../../../grading/requests.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const FIND_THEM = "Go through the pages in order, until you have enough films or a page is empty.";

/** The last page of a search is short, so the empty one after it is allowed but not needed. */
function readsPages(least: number, most: number, advice: string): Expectation[] {
  const count: Expectation = (trace) => {
    const pages = requestsTo(trace, "/search").length;
    if (pages >= least && pages <= most) return undefined;
    return {
      expected: `Pages asked for: ${least === most ? least : `${least} or ${most}`}.`,
      actual: `You asked for ${pages} pages.`,
      advice,
    };
  };
  return [
    oneAtATime(
      "/search",
      "You cannot know that a page is needed until the one before it has come.",
    ),
    count,
  ];
}

const ENOUGH =
  "Pass the films on page by page, so that `take` can cancel the search when it has enough.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/festival/Kite/2025/2")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Begin with a Flux of page numbers. A range costs nothing until it is asked for a value.",
    "Choose the operator that asks for one page number at a time. Then think about what an empty page should do.",
    "Use `Flux.range`, `concatMap` to `pageOf`, `takeWhile` the page is not empty, and then `flatMapIterable`.",
  ],
  checks: [
    {
      title: "Stops on the second page",
      scenario: { calls: [get("/festival/Kite/2025/2")] },
      expectations: [answers(["[368,782]"], FIND_THEM), ...readsPages(2, 2, ENOUGH)],
    },
    {
      title: "Stops on the first page",
      scenario: { calls: [get("/festival/Road/1988/2")] },
      expectations: [answers(["[9,423]"], FIND_THEM), ...readsPages(1, 1, ENOUGH)],
    },
    {
      title: "Stops at the end of the search",
      scenario: { calls: [get("/festival/Kite/2025/9")] },
      expectations: [
        answers(["[368,782,1196,1610]"], FIND_THEM),
        ...readsPages(
          5,
          6,
          "An empty page must end the search. Test for it while you still have whole pages.",
        ),
      ],
    },
    {
      title: "Reports a failed page",
      scenario: {
        calls: [get("/festival/Kite/2025/2")],
        faults: [{ endpoint: "GET cinego.test/search", failureRate: 1 }],
      },
      expectations: [
        answersWithStatuses(
          [500],
          "A failed page is not the end of the results. Let the error through.",
        ),
      ],
    },
  ],
};
