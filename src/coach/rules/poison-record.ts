import { addressOf } from "../../trace/kafka-queries.ts";
import type { Rule } from "../rule.ts";

export const poisonRecord: Rule = function* ({ trace: { kafka } }) {
  // Only a record that makes the poll itself fail comes again without the error handler's say.
  for (const { ending, handling, attempt, record, consumer } of kafka?.deliveries ?? []) {
    if (ending !== "unreadable" || handling || attempt !== 3) continue;
    yield {
      line: kafka!.consumers[consumer].line,
      message:
        `${addressOf(kafka!.records[record])} cannot be deserialized, so every poll fails on it before ` +
        "the listener or the error handler is reached. Put the deserializer inside an " +
        "ErrorHandlingDeserializer, which hands the failure to the error handler.",
    };
  }
};
