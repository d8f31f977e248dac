import { addressOf, deliveriesOf, offsetsOf } from "../../trace/kafka-queries.ts";
import type { Rule } from "../rule.ts";

export const unacknowledgedRecord: Rule = function* ({ trace }) {
  if (trace.outcome !== "completed") return;
  const manual = trace.kafka?.consumers.filter(({ ackMode }) => ackMode.startsWith("MANUAL")) ?? [];
  for (const [group, line] of new Map(manual.map((each) => [each.group, each.line]))) {
    const lasts = new Map(
      deliveriesOf(trace, group).map((delivery) => [delivery.record, delivery]),
    );
    const returned = [...lasts.values()].filter(
      ({ ending, consumer }) => ending === "returned" && manual.some(({ id }) => id === consumer),
    );
    const left = returned.filter(({ isAcknowledged }) => !isAcknowledged);
    // A listener that acknowledges only now and then means each to stand for those before it.
    const isThrifty = left.length > returned.length / 2 && left.length < returned.length;
    if (left.length === 0 || isThrifty) continue;
    const { record } = left[0];
    const isPassed = offsetsOf(trace).some(
      ({ group: its, topic, partition, committed = 0 }) =>
        its === group &&
        topic === record.topic &&
        partition === record.partition &&
        committed > record.offset,
    );
    const fate = isPassed
      ? "A later commit has passed it, so not even a restart brings it back."
      : "It stays uncommitted, and comes again only after a restart or a rebalance.";
    yield {
      line,
      message:
        `The listener returned without acknowledging ${addressOf(record)}. That asks for no retry: ` +
        `the consumer reads on from its position. ${fate} ` +
        "To have it again, throw or call nack. If you are done with it, call acknowledge.",
    };
  }
};
