import { type Expectation } from "../../../grading/grade.ts";
import { groupsPrinting } from "../../../grading/kafka.ts";
import { printsLinesInAnyOrder } from "../../../grading/printed.ts";
import { deliveriesOf } from "../../../trace/kafka-queries.ts";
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

const NAMES = "Compare the names: where does the recoverer write, and where does support listen?";

const supportGetsDeadLetters: Expectation = (trace) => {
  if (deliveriesOf(trace, "support").some(({ record }) => record.topic !== "orders"))
    return undefined;
  return {
    expected: "The group `support` gets the dead letters.",
    actual: "It got nothing from a dead-letter topic.",
    advice: "Let the kitchen's listener throw, so that the recoverer publishes the record.",
  };
};

const supportRefunds: Expectation = (trace) => {
  if (groupsPrinting(trace, "refund").includes("support")) return undefined;
  return {
    expected: "The group `support` makes the refunds.",
    actual: "They were made elsewhere.",
    advice: "Print the refund in the listener that reads the dead letters.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Idli"),
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Topics view, and count the topics.",
    "One topic has records and no reader. Another has a reader and no records.",
    "The default name of a dead-letter topic now ends in `-dlt`.",
  ],
  checks: [
    {
      title: "Refunds a dish that is sold out",
      scenario: { calls: order("Poha", "Idli") },
      expectations: [
        printsLinesInAnyOrder(["cooked Poha", "refund Idli"], NAMES),
        supportGetsDeadLetters,
        supportRefunds,
      ],
    },
    {
      title: "Refunds each such order, and no other",
      scenario: { calls: order("Kheer", "Dosa", "Idli") },
      expectations: [printsLinesInAnyOrder(["refund Kheer", "cooked Dosa", "refund Idli"], NAMES)],
    },
  ],
};
