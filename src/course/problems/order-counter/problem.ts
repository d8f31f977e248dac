import { answersWithStatuses, exchangeOfCall } from "../../../grading/answers.ts";
import type { Expectation } from "../../../grading/grade.ts";
import { keeps } from "../../../grading/records.ts";
import { sends } from "../../../grading/requests.ts";
import { headerIn } from "../../../grading/sent.ts";
import { sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const server = "webflux";

function order(lunch: { dish?: string; quantity?: number }) {
  return { method: "POST", path: "/orders", body: JSON.stringify(lunch) };
}

function describesOrder(index: number, dish: string, quantity: number): Expectation {
  const id = index + 1;
  const describe = (location = "nothing", body = "") => `Location \`${location}\`, and \`${body}\``;
  const expected = describe(`/orders/${id}`, JSON.stringify({ id, dish, quantity }));
  return (trace) => {
    const answer = exchangeOfCall(trace, index);
    const actual = describe(headerIn(answer?.responseHeaders, "Location"), answer?.responseBody);
    if (actual === expected) return undefined;
    return { expected, actual, advice: "Build the header and the body from the kitchen's order." };
  };
}

const nothingIsCooked = sends(0, "/kitchen/orders", {
  tooFew: "",
  tooMany: "Check the order before you send it.",
});

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    server,
    calls: [order({ dish: "Dal Rice", quantity: 2 }), order({ dish: "Dal Rice", quantity: -3 })],
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "The header needs the id that the kitchen gives, so build the `ResponseEntity` inside a `map`.",
    "`ResponseEntity.created(URI.create(…))` sets both the status and the header.",
    "Use `NotBlank` for the dish, and `NotNull`, `Min` and `Max` for the quantity. Then ask for the check with `Valid`.",
  ],
  checks: [
    {
      title: "Takes the smallest order and the largest",
      scenario: {
        server,
        calls: [order({ dish: "Idli", quantity: 1 }), order({ dish: "Dal Rice", quantity: 10 })],
      },
      expectations: [
        answersWithStatuses([201, 201], "Both 1 and 10 are allowed, and a new order is a 201."),
        describesOrder(0, "Idli", 1),
        describesOrder(1, "Dal Rice", 10),
        keeps(
          "order",
          [
            { dish: "Idli", quantity: 1 },
            { dish: "Dal Rice", quantity: 10 },
          ],
          "Send each order once, as it came.",
        ),
      ],
    },
    {
      title: "Refuses quantities out of range",
      scenario: {
        server,
        calls: [order({ dish: "Idli", quantity: 0 }), order({ dish: "Idli", quantity: 11 })],
      },
      expectations: [
        answersWithStatuses([400, 400], "Constraints are checked only when `Valid` asks for it."),
        nothingIsCooked,
      ],
    },
    {
      title: "Refuses a missing quantity",
      scenario: { server, calls: [order({ dish: "Idli" })] },
      expectations: [
        answersWithStatuses([400], "`Min` and `Max` pass a missing value. Add `NotNull`."),
        nothingIsCooked,
      ],
    },
    {
      title: "Refuses a blank or missing dish",
      scenario: { server, calls: [order({ dish: "  ", quantity: 2 }), order({ quantity: 2 })] },
      expectations: [
        answersWithStatuses(
          [400, 400],
          "Spaces are not a dish. `NotBlank` refuses them, and a missing value too.",
        ),
        nothingIsCooked,
      ],
    },
    {
      title: "Promises nothing when the kitchen fails",
      scenario: {
        server,
        calls: [order({ dish: "Idli", quantity: 2 })],
        faults: [{ endpoint: "POST tiffinbox.test/kitchen/orders", failureRate: 1 }],
      },
      expectations: [
        answersWithStatuses([500], "Answer only when the kitchen has, and let its error through."),
      ],
    },
  ],
};
