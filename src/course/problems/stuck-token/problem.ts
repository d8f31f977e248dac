import { answers } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const customer = post("/token");
const slips = (count: number, minutes: number) =>
  Array.from({ length: count }, (_, index) => `Token ${index + 1}: ready in ${minutes} minutes`);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [customer, customer, customer],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "How many times does `makeSlip` run? And how many times is its Mono subscribed to?",
    "The argument of `Mono.just` is computed when that line runs, and never again.",
    "Give Reactor a function that draws a number: `Mono.fromSupplier`.",
  ],
  checks: [
    {
      title: "Gives three customers three tokens",
      scenario: { calls: [customer, customer, customer] },
      expectations: [
        answers(
          slips(3, 35),
          "Draw the number when a customer subscribes, and not when the chain is assembled.",
        ),
        sends(3, "/kitchen/eta", {
          tooFew: "The minutes change, so ask for each customer.",
          tooMany: "Subscribe to the kitchen's Mono once for each customer.",
        }),
      ],
    },
    {
      title: "Follows the kitchen on another day",
      scenario: { calls: [customer, customer], data: { etaMinutes: 12 } },
      expectations: [answers(slips(2, 12), "Count from 1, and take the minutes from the kitchen.")],
    },
  ],
};
