import { answers, answersWithin } from "../../../grading/answers.ts";
import { sends } from "../../../grading/requests.ts";
import { atMostAtOnce } from "../../../grading/traffic.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const endpoint = "POST tiffinbox.test/kitchen/orders";
const bulk = (meals: number) => [post(`/lunch/bulk?meals=${meals}`)];

const placesAll = (meals: number) => [
  atMostAtOnce(
    20,
    "Limit the calls that are under way. `flatMap` starts up to 256 unless you tell it otherwise.",
  ),
  sends(meals, "/kitchen/orders", {
    tooFew: "Each meal needs an order.",
    tooMany: "Each meal needs only one order.",
  }),
  answers([`${meals} orders placed`], "Answer when the kitchen has taken every order."),
];

export const problem: Problem = {
  Statement,
  Explanation,
  starter: { title: "Your answer", sources: sourcesOf(files, "starter"), calls: bulk(30) },
  solution: sourcesOf(files, "solution"),
  hints: [
    "On the timeline, count the requests that start at 0 ms.",
    "Do not slow down with pauses, and do not retry. Limit how many calls are under way.",
    "`flatMap` takes a second argument: the concurrency.",
  ],
  checks: [
    {
      title: "Places 40 orders in two rounds",
      scenario: { calls: bulk(40) },
      expectations: [
        ...placesAll(40),
        answersWithin(400, "While orders are waiting, keep all 20 places busy."),
      ],
    },
    {
      title: "Keeps to the limit when the kitchen is slow",
      scenario: { calls: bulk(22), faults: [{ endpoint, latency: 900 }] },
      expectations: placesAll(22),
    },
    {
      title: "Fills each place as it comes free",
      scenario: { calls: bulk(30), faults: [{ endpoint, jitter: 600 }] },
      expectations: [
        ...placesAll(30),
        answersWithin(
          1200,
          "Start the next order when any one ends. A batch waits for its slowest dish.",
        ),
      ],
    },
  ],
};
