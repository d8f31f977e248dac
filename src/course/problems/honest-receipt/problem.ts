import { answers, answersWithStatuses } from "../../../grading/answers.ts";
import { type Expectation } from "../../../grading/grade.ts";
import { topicHolds, topicHoldsInAnyOrder } from "../../../grading/kafka.ts";
import { holdsNoThread } from "../../../grading/threads.ts";
import { addressOf, recordsOf } from "../../../trace/kafka-queries.ts";
import { post, sourcesOf } from "../../authoring.ts";
import type { Problem } from "../../schema.ts";
import Explanation from "./explanation.mdx";
import Statement from "./statement.mdx";

const files = import.meta.glob<string>("./{starter,solution}.*", {
  query: "?raw",
  import: "default",
  eager: true,
});

const order = (customer: string, dish: string) => post(`/orders/${customer}/${dish}`);

const ONE_EACH = "Send one record for each request, with the dish as its value.";

const receiptsAreTrue: Expectation = (trace) =>
  answers(
    recordsOf(trace, "orders").map((record) => `Receipt ${addressOf(record)}`),
    "The receipt must say where the record really is. Only the result of the future knows that.",
  )(trace);

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: [order("asha", "Poha")],
    properties: "spring.kafka.producer.retries=0\n",
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "`send` returns a `CompletableFuture`. It ends when the broker has answered.",
    "`Mono.fromFuture` makes a Mono of it, which your endpoint can return.",
    "`map` the result to its `getRecordMetadata()`, and use `onErrorMap` to make a `ResponseStatusException`.",
  ],
  checks: [
    {
      title: "Gives each record's address",
      scenario: { calls: [order("asha", "Poha"), order("ben", "Idli"), order("asha", "Dosa")] },
      expectations: [
        topicHoldsInAnyOrder("orders", ["Poha", "Idli", "Dosa"], ONE_EACH),
        receiptsAreTrue,
        holdsNoThread(
          "`get()` and `block()` hold a server thread. Return a Mono that is made from the future.",
        ),
      ],
    },
    {
      title: "Says no when the broker loses an order",
      scenario: { calls: [order("chen", "Upma"), order("dina", "Thali")], kafka: { lostWrite: 1 } },
      expectations: [
        answersWithStatuses(
          [503, 200],
          "A failed send is an error in the future. Turn that error into the status 503.",
        ),
        topicHolds("orders", ["Thali"], ONE_EACH),
      ],
    },
  ],
};
