import { commitsAll } from "../../../grading/kafka.ts";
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

const cooks = (dishes: string[], advice: string) =>
  keeps(
    "order",
    dishes.map((dish) => ({ dish })),
    advice,
  );

const COMMITTED = commitsAll("kitchen", "Acknowledge each order that the kitchen has taken.");

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Idli", "Dosa"),
    faults: kitchenFails(1),
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "In the Topics view, follow the position and the committed offset past the failed record.",
    "A running consumer reads on from its position. Something must move that back.",
    "`Acknowledgment` has a second method, `nack`, which takes the length of a pause.",
  ],
  checks: [
    {
      title: "Cooks each order once",
      scenario: { calls: order("Upma", "Thali") },
      expectations: [cooks(["Upma", "Thali"], "Send each order to the kitchen, once."), COMMITTED],
    },
    {
      title: "Survives one refusal",
      scenario: { calls: order("Poha", "Idli", "Dosa"), faults: kitchenFails(1) },
      expectations: [
        cooks(
          ["Poha", "Idli", "Dosa"],
          "Returning from the listener does not move the position back, with or without an acknowledgement. Ask for the record again.",
        ),
        COMMITTED,
      ],
    },
    {
      title: "Survives a long outage",
      scenario: { calls: order("Kheer", "Poha"), faults: kitchenFails(60) },
      expectations: [
        cooks(
          ["Kheer", "Poha"],
          "Keep asking until the kitchen takes the order. The default error handler stops after ten deliveries.",
        ),
        COMMITTED,
      ],
    },
  ],
};
