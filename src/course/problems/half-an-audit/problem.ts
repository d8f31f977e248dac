import { type Expectation } from "../../../grading/grade.ts";
import { groupsPrinting } from "../../../grading/kafka.ts";
import { printsLinesInAnyOrder } from "../../../grading/printed.ts";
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

const bothFor = (...dishes: string[]) =>
  printsLinesInAnyOrder(
    dishes.flatMap((dish) => [`billed ${dish}`, `audited ${dish}`]),
    "Within one group, each record goes to one consumer only.",
  );

const groupsAreRight: Expectation = (trace) => {
  const expected = "The group `tiffinbox` bills, and another group audits.";
  if (groupsPrinting(trace, "billed").some((group) => group !== "tiffinbox")) {
    return {
      expected,
      actual: "Billing is done by a new group.",
      advice:
        "A new group has no committed offsets, and starts again. Rename the audit listener's group.",
    };
  }
  if (!groupsPrinting(trace, "audited").includes("tiffinbox")) return undefined;
  return {
    expected,
    actual: "One group does both.",
    advice: "Two jobs keep their own places only if they are two groups.",
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: order("Poha", "Idli", "Dosa", "Upma"),
    properties: "spring.kafka.consumer.auto-offset-reset=earliest\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Open the Topics view. Who owns each partition?",
    "Consumers in one group split the records between them. Each group gets them all.",
    "Give the audit listener a `groupId` of its own.",
  ],
  checks: [
    {
      title: "Bills and audits every order",
      scenario: { calls: order("Poha", "Idli", "Dosa", "Upma") },
      expectations: [bothFor("Poha", "Idli", "Dosa", "Upma"), groupsAreRight],
    },
    {
      title: "Does the same on another day",
      scenario: { calls: order("Thali", "Kheer") },
      expectations: [bothFor("Thali", "Kheer")],
    },
  ],
};
