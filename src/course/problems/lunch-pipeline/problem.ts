import { answers, answersWithin } from "../../../grading/answers.ts";
import { handledBy, topicHolds, triedWithPauses } from "../../../grading/kafka.ts";
import { printsLines } from "../../../grading/printed.ts";
import { keeps } from "../../../grading/records.ts";
import { sourcesOf } from "../../authoring.ts";
import { order } from "../../kitchen-orders.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const ETA = "GET tiffinbox.test/kitchen/eta";
const KITCHEN = "POST tiffinbox.test/kitchen/orders";

const cooks = (dishes: string[], advice: string) =>
  keeps(
    "order",
    dishes.map((dish) => ({ dish, quantity: 1 })),
    advice,
  );

const refunds = (dish: string) => [
  topicHolds(
    "orders-dlt",
    [dish],
    "An order that is given up on belongs in the dead-letter topic.",
  ),
  printsLines([`refund ${dish}`], "Print the refund in the dead-letter handler."),
];

const OPTIONAL = "The estimate is optional. Give it its own timeout and its own fallback.";
const THROWN =
  "A failure must leave the listener as an exception. Wait for the call, with `block()`.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Dosa"),
    faults: [{ endpoint: KITCHEN, failFirst: 1 }],
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Build it in two halves. First make the shop pass on a good day, with `Mono.fromFuture` and `then`.",
    "Put the shop's `timeout` and `onErrorReturn` on the estimate alone.",
    "In the listener, give the call a `timeout` and `block()` on it, so that a failure is thrown. The defaults of `@RetryableTopic` are the ones that you need.",
    "`exclude` takes `WebClientResponseException.BadRequest`. The dead-letter handler prints the refund.",
  ],
  checks: [
    {
      title: "Takes and cooks an order on a good day",
      scenario: {
        calls: order("Poha"),
        data: { etaMinutes: 20 },
        faults: [
          { endpoint: ETA, latency: 380 },
          { endpoint: KITCHEN, latency: 900 },
        ],
      },
      expectations: [
        answers(
          ["Poha in 20 minutes"],
          "Take the minutes from the service, which may use up to 400 ms.",
        ),
        answersWithin(450, "Leave the cooking to the listener."),
        topicHolds("orders", ["Poha"], "Send each order to the topic, once."),
        cooks(["Poha"], "The listener sends each order to the kitchen, once."),
      ],
    },
    {
      title: "Does without a slow estimate",
      scenario: { calls: order("Idli"), faults: [{ endpoint: ETA, latency: 5000 }] },
      expectations: [
        answers(["Idli is on its way"], OPTIONAL),
        answersWithin(450, OPTIONAL),
        cooks(["Idli"], "The order counts even without an estimate."),
      ],
    },
    {
      title: "Does without a broken estimate",
      scenario: { calls: order("Upma"), faults: [{ endpoint: ETA, failFirst: 9 }] },
      expectations: [
        answers(["Upma is on its way"], OPTIONAL),
        cooks(["Upma"], "The order counts even without an estimate."),
      ],
    },
    {
      title: "Goes on when the kitchen hangs",
      scenario: {
        calls: order("Thali", "Dosa"),
        faults: [{ endpoint: KITCHEN, failFirst: 1, failure: "hang" }],
      },
      expectations: [
        cooks(
          ["Dosa", "Thali"],
          "A call that hangs throws nothing. Give it a timeout, and retry it through a retry topic.",
        ),
        handledBy("kitchen", "Dosa", 2000, "A blocking retry holds up the orders behind it."),
      ],
    },
    {
      title: "Refunds after three failures",
      scenario: { calls: order("Kheer"), faults: [{ endpoint: KITCHEN, failFirst: 9 }] },
      expectations: [
        triedWithPauses("kitchen", "Kheer", [1000, 1000], THROWN),
        ...refunds("Kheer"),
      ],
    },
    {
      title: "Refunds a wrong order at once",
      scenario: {
        calls: order("Pizza"),
        faults: [{ endpoint: KITCHEN, failFirst: 9, status: 400 }],
      },
      expectations: [
        triedWithPauses(
          "kitchen",
          "Pizza",
          [],
          "A 400 cannot heal. Exclude its exception from the retries.",
        ),
        ...refunds("Pizza"),
      ],
    },
    {
      title: "Tries again when the kitchen is only busy",
      scenario: {
        calls: order("Vada"),
        faults: [{ endpoint: KITCHEN, failFirst: 1, status: 429 }],
      },
      expectations: [
        cooks(["Vada"], "Only a 400 means that the order is wrong. Retry every other failure."),
      ],
    },
  ],
};
