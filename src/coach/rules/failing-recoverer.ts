import { addressOf, deliveriesOf } from "../../trace/kafka-queries.ts";
import type { Rule } from "../rule.ts";

export const failingRecoverer: Rule = function* ({ trace }) {
  const handled = deliveriesOf(trace).filter(({ handling }) => handling?.kind !== "retry");
  const lasts = new Map(
    handled.map((delivery) => [`${delivery.group} ${delivery.record.id}`, delivery]),
  );
  for (const { handling, ending, record, consumer } of lasts.values()) {
    if (handling?.kind !== "recovery-failed") continue;
    const { name, message } = handling.error;
    let remedy = `It throws ${name}${message ? `: ${message}` : ""}. Mend that, or catch it in the recoverer.`;
    if (name === "SerializationException") {
      remedy =
        ending === "unreadable"
          ? "A record that cannot be deserialized is published as raw bytes, and the template's serializer cannot write those. " +
            "Give the recoverer a template with a ByteArraySerializer for byte[], as through a DelegatingByTypeSerializer."
          : "Its template's serializer cannot write the value that the listener was given. Give it one that can, such as JacksonJsonSerializer.";
    }
    yield {
      line: trace.kafka!.consumers[consumer].line,
      message: `The recoverer fails on ${addressOf(record)} too, so the record comes again and again, and all behind it waits. ${remedy}`,
    };
  }
};
