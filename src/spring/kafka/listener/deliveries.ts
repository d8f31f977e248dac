/* Writes deliveries into the trace, and stops a run in which one record comes for ever. */
import type { Throwable } from "../../../jdk/exceptions.ts";
import { RunEnded } from "../../../simulation/blocking.ts";
import { describeLimit, LIMITS } from "../../../simulation/limits.ts";
import { world } from "../../../simulation/world.ts";
import type { KafkaConsumer, KafkaDelivery } from "../../../trace/kafka.ts";
import type { Group } from "../broker/group.ts";
import { errorOf, journal, note } from "../broker/journal.ts";
import { addressOfStored, type StoredRecord } from "../broker/partition.ts";
import { unwrapped } from "../exceptions.ts";

const ENDINGS = {
  returned: "The listener was done with",
  nacked: "The listener called nack() on",
  threw: "The listener failed on",
  unreadable: "The deserializer could not read",
};

export function beginDelivery(
  stored: StoredRecord,
  consumer: KafkaConsumer,
  group: Group,
): KafkaDelivery {
  const current = world();
  const { deliveries } = journal();
  const attempt = (group.attempts.get(stored.id) ?? 0) + 1;
  group.attempts.set(stored.id, attempt);
  if (attempt + stored.hops > LIMITS.redeliveries.most) stopLoop(stored, consumer);
  current.spend("deliveries");
  if (current.ended) throw new RunEnded();
  if (attempt === 1 && !current.recorder.isFull) current.cause = stored.step;
  const again = attempt === 1 ? "" : ` again (delivery ${attempt})`;
  const { at, step } = note(
    `${consumer.name} got ${addressOfStored(stored)}${again}.`,
    consumer.line,
  );
  const entry: KafkaDelivery = {
    id: deliveries.length,
    at,
    step,
    record: stored.id,
    consumer: consumer.id,
    group: consumer.group,
    attempt,
    ending: "pending",
  };
  deliveries.push(entry);
  return entry;
}

export function endDelivery(
  entry: KafkaDelivery,
  stored: StoredRecord,
  ending: keyof typeof ENDINGS,
  error?: Throwable,
): void {
  entry.ending = ending;
  if (error) entry.error = errorOf(unwrapped(error));
  const why = entry.error ? `: ${entry.error.name}` : "";
  entry.end = note(
    `${ENDINGS[ending]} ${addressOfStored(stored)}${why}.`,
    journal().consumers[entry.consumer].line,
  );
}

function stopLoop(stored: StoredRecord, { group, line }: KafkaConsumer): void {
  const last = journal().deliveries.findLast(
    (each) => each.record === stored.id && each.group === group,
  );
  world().stop(
    `${describeLimit("redeliveries")} ${addressOfStored(stored)} keeps coming because ${causeOf(last)}`,
    line,
  );
}

function causeOf(last: KafkaDelivery | undefined): string {
  if (!last)
    return "each time that it fails, it is published again to a topic that this listener reads.";
  const { ending, handling, error } = last;
  if (handling?.kind === "recovery-failed")
    return `the recoverer fails too, with ${handling.error.name}: ${handling.error.message}`;
  if (handling?.kind === "retry")
    return `the listener throws ${error?.name ?? "an exception"}, and the back-off has not given up.`;
  if (ending === "unreadable")
    return "it cannot be deserialized, and without an ErrorHandlingDeserializer every poll fails on it.";
  if (ending === "nacked") return "the listener calls nack() every time.";
  return "its offset is never committed. Does a poll's work outlast max.poll.interval.ms?";
}
