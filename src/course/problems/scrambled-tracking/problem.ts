import { type Expectation } from "../../../grading/grade.ts";
import { topicHoldsInAnyOrder } from "../../../grading/kafka.ts";
import { recordsOf } from "../../../trace/kafka-queries.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const STATUSES = ["placed", "cooking", "delivered"];

const eventsOf = (orders: number[]) =>
  STATUSES.flatMap((status) => orders.map((order) => `${order} ${status}`));

const callsFor = (orders: number[]) =>
  eventsOf(orders).map((event) => post(`/tracking/${event.replace(" ", "/")}`));

const keepsOrdersTogether: Expectation = (trace) => {
  const partitions = new Map<string, number>();
  for (const { value, partition } of recordsOf(trace, "tracking")) {
    const [order] = String(value).split(" ");
    if ((partitions.get(order) ?? partition) !== partition) {
      return {
        expected: "The records of one order share a partition.",
        actual: `Those of order ${order} lie in different partitions.`,
        advice:
          "Only equal keys are sure to meet. What do all the records of one order have in common?",
      };
    }
    partitions.set(order, partition);
  }
  return undefined;
};

const spreadsOrders: Expectation = (trace) => {
  const used = new Set(recordsOf(trace, "tracking").map(({ partition }) => partition));
  if (used.size > 1) return undefined;
  return {
    expected: "Different orders use different partitions.",
    actual: `All the records are on ${used.size} partition.`,
    advice: "One key for all, or no key, keeps records together. Give each order a key of its own.",
  };
};

const FEW = [17, 18];
const MANY = [201, 202, 203, 204, 205, 206, 207, 208];
const ONE_EACH = "Send one record for each request, and keep its value as it was.";

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: callsFor(FEW),
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Topics view. Which records share a partition?",
    "Kafka keeps order only inside a partition, and the key chooses the partition.",
    "The second argument of `send` is the key. It should name the thing whose events must stay in order.",
  ],
  checks: [
    {
      title: "Keeps an order's steps together",
      scenario: { calls: callsFor(FEW) },
      expectations: [
        topicHoldsInAnyOrder("tracking", eventsOf(FEW), ONE_EACH),
        keepsOrdersTogether,
      ],
    },
    {
      title: "Shares a busy lunchtime out",
      scenario: { calls: callsFor(MANY) },
      expectations: [
        topicHoldsInAnyOrder("tracking", eventsOf(MANY), ONE_EACH),
        keepsOrdersTogether,
        spreadsOrders,
      ],
    },
  ],
};
