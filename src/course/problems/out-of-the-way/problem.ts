import { handledBy, topicHolds, triedWithPauses } from "../../../grading/kafka.ts";
import { keeps } from "../../../grading/records.ts";
import { sourcesOf } from "../../authoring.ts";
import { kitchenFails, order } from "../../kitchen-orders.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const PAUSES =
  "Let the exception leave the listener. Set the first delay and a multiplier, and count the first delivery as an attempt.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Dosa"),
    faults: kitchenFails(1),
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "A blocking retry waits in the consumer. Let the record wait in another topic.",
    "Use `@RetryableTopic`, or in TypeScript the option `retryableTopic`. `attempts` includes the first one.",
    "The back-off needs a `delay` and a `multiplier`. Each pause is three times the last.",
  ],
  checks: [
    {
      title: "Lets the others go on",
      scenario: { calls: order("Poha", "Dosa", "Upma"), faults: kitchenFails(1) },
      expectations: [
        triedWithPauses("kitchen", "Poha", [2000], PAUSES),
        handledBy(
          "kitchen",
          "Upma",
          2000,
          "A retry in the error handler holds up the whole consumer. Use retry topics.",
        ),
        keeps(
          "order",
          [{ dish: "Dosa" }, { dish: "Upma" }, { dish: "Poha" }],
          "Each order reaches the kitchen once.",
        ),
      ],
    },
    {
      title: "Waits longer each time, then gives up",
      scenario: { calls: order("Thali"), faults: kitchenFails(4) },
      expectations: [
        triedWithPauses("kitchen", "Thali", [2000, 6000, 18000], PAUSES),
        topicHolds(
          "orders-dlt",
          ["Thali"],
          "After the last attempt, the record belongs in the dead-letter topic.",
        ),
      ],
    },
  ],
};
