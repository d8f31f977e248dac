import { topicHolds, triedWithPauses } from "../../../grading/kafka.ts";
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

const cooks = (...dishes: string[]) =>
  keeps(
    "order",
    dishes.map((dish) => ({ dish })),
    "Every order that can be cooked reaches the kitchen once, in order.",
  );

const deadLetters = (...dishes: string[]) =>
  topicHolds(
    "orders-dlt",
    dishes,
    "To keep a record that it gives up on, the handler needs a recoverer.",
  );

const THREE =
  "Let the exception leave the listener. The back-off counts retries, after the first delivery.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Pizza", "Dosa"),
    faults: kitchenFails(2),
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "`DefaultErrorHandler` takes a recoverer and a back-off.",
    "`FixedBackOff`'s second argument is the number of retries, not of deliveries.",
    'Call `addNotRetryableExceptions` on the handler, with the class that means "never".',
  ],
  checks: [
    {
      title: "Waits out a short outage",
      scenario: { calls: order("Poha", "Dosa"), faults: kitchenFails(2) },
      expectations: [
        triedWithPauses("kitchen", "Poha", [2000, 2000], THREE),
        cooks("Poha", "Dosa"),
        deadLetters(),
      ],
    },
    {
      title: "Gives up on a long one",
      scenario: { calls: order("Upma", "Thali"), faults: kitchenFails(4) },
      expectations: [
        triedWithPauses("kitchen", "Upma", [2000, 2000], THREE),
        deadLetters("Upma"),
        cooks("Thali"),
      ],
    },
    {
      title: "Does not retry a wrong dish",
      scenario: { calls: order("Pizza", "Idli") },
      expectations: [
        triedWithPauses(
          "kitchen",
          "Pizza",
          [],
          "This failure cannot heal. Tell the handler not to retry its exception.",
        ),
        deadLetters("Pizza"),
        cooks("Idli"),
      ],
    },
  ],
};
