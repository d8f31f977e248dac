import { answers, answersWithin, exchangeOfCall } from "../../../grading/answers.ts";
import { type Expectation } from "../../../grading/grade.ts";
import { topicHolds } from "../../../grading/kafka.ts";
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

const pay = (...ids: string[]) => ids.map((id) => post(`/payments/${id}`));

const ANSWER = "Answer when the future of the send has succeeded, however long a resend takes.";

const waitsForTheBroker: Expectation = (trace) => {
  const isEarly = recordsOf(trace, "payments").some(
    ({ at }, index) => (exchangeOfCall(trace, index)?.end ?? 0) < at,
  );
  if (!isEarly) return undefined;
  return {
    expected: "The answer follows the write.",
    actual: "The till answered before the broker had confirmed the payment.",
    advice: ANSWER,
  };
};

export const problem: Problem = {
  Statement,
  Explanation,
  starter: {
    title: "Your answer",
    sources: sourcesOf(files, "starter"),
    calls: pay("p1", "p2"),
    kafka: { lostAck: 1 },
  },
  solution: sourcesOf(files, "solution"),
  hints: [
    "Cause each fault, and count the records in the Topics view.",
    "Who has the record when `acks=1` reports success? What does that setting do to idempotence?",
    "The producer resends by itself, and safely. A `retry` around `send` makes a second, different record.",
  ],
  checks: [
    {
      title: "Takes payments on a quiet day",
      scenario: { calls: pay("p1", "p2") },
      expectations: [
        answers(["paid p1", "paid p2"], ANSWER),
        topicHolds("payments", ["p1", "p2"], "Send one record for each payment."),
        waitsForTheBroker,
        answersWithin(50, "Wait for the future of the send, and not for a fixed time."),
      ],
    },
    {
      title: "Loses nothing when a leader dies",
      scenario: { calls: pay("a7", "a8", "a9"), kafka: { lostWrite: 2 } },
      expectations: [
        answers(["paid a7", "paid a8", "paid a9"], ANSWER),
        topicHolds(
          "payments",
          ["a7", "a8", "a9"],
          "With `acks=1` the leader confirms a record before a replica has it. And sending it again yourself makes a second record.",
        ),
        waitsForTheBroker,
      ],
    },
    {
      title: "Repeats nothing when an answer is lost",
      scenario: { calls: pay("b3", "b4"), kafka: { lostAck: 1 } },
      expectations: [
        answers(["paid b3", "paid b4"], ANSWER),
        topicHolds(
          "payments",
          ["b3", "b4"],
          "Only an idempotent producer's own resend is recognised as a repeat. A second call of `send` never is.",
        ),
      ],
    },
  ],
};
