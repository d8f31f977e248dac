import { answers, answersWithin } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { sends } from "../../../grading/requests.ts";
import { leavesNoRequestOpen } from "../../../grading/traffic.ts";
import { get, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

function dispatches(answer: string, millis: number): Expectation[] {
  return [
    answers([answer], "Give the first car that has the colour in the path."),
    answersWithin(
      millis,
      "The car had arrived sooner. Test each car as it comes, before anything collects them.",
    ),
    sends(1, "/cars", {
      tooFew: "The car must come from the service.",
      tooMany: "Subscribe to the cars once.",
    }),
    leavesNoRequestOpen("Use an operator that cancels its source when it has enough."),
  ];
}

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [get("/dispatch/blue")],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Marbles view. When does the blue car arrive, and which step keeps it waiting?",
    "You do not need a list. A Flux has its own `filter`, which works on each car as it comes.",
    "After `filter`, `next()` gives a Mono of the first value and cancels the rest.",
  ],
  checks: [
    {
      title: "Finds a blue car",
      scenario: { calls: [get("/dispatch/blue")] },
      expectations: [...dispatches("Send car 3, a blue Maruti", 300)],
    },
    {
      title: "Finds a yellow car",
      scenario: { calls: [get("/dispatch/yellow")] },
      expectations: [...dispatches("Send car 5, a yellow Tata", 500)],
    },
    {
      title: "Takes the very first car if it fits",
      scenario: { calls: [get("/dispatch/red")] },
      expectations: [...dispatches("Send car 1, a red Tata", 100)],
    },
  ],
};
