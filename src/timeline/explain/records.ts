import type { KafkaDelivery, KafkaRecord, KafkaTrace } from "../../trace/kafka.ts";
import { addressOf } from "../../trace/kafka-queries.ts";
import type { Trace } from "../../trace/trace.ts";
import { formatTime } from "../format.ts";
import type { Details } from "./details.ts";

const MOST_STEPS = 30;

const HANDLINGS = {
  retry: "to be retried",
  skipped: "logged and skipped",
  recovered: "given to the recoverer",
  "recovery-failed": "the recoverer failed",
};

/** The record that the event at `step` wrote, delivered or gave up on. */
export function recordAt(
  { records, deliveries }: KafkaTrace,
  step: number,
): KafkaRecord | undefined {
  const delivery = deliveries.find((each) =>
    [each.step, each.end?.step, each.handling?.step].includes(step),
  );
  return delivery ? records[delivery.record] : records.find((record) => record.step === step);
}

/** A record as it was first sent, and its copies in retry and dead-letter topics. */
export function pathOf({ records }: KafkaTrace, record: KafkaRecord): KafkaRecord[] {
  let first = record;
  while (first.origin !== undefined) first = records[first.origin];
  const ids = new Set([first.id]);
  for (const { id, origin } of records) if (ids.has(origin!)) ids.add(id);
  return [...ids].map((id) => records[id]);
}

export function recordMessages({ kafka }: Trace, step: number): Details["messages"] {
  const record = kafka && recordAt(kafka, step);
  if (!record) return [];
  const headers = record.headers.map(([name, value]) => `${name}: ${value.split("\n")[0]}`);
  const content = [`key: ${record.key}`, ...headers, "", String(record.value)];
  return [
    { title: "Its path", text: storyOf(kafka, pathOf(kafka, record)).join("\n") },
    { title: `Record ${addressOf(record)}`, text: content.join("\n") },
  ];
}

function storyOf(kafka: KafkaTrace, path: KafkaRecord[]): string[] {
  const ids = new Set(path.map(({ id }) => id));
  const steps = [
    ...path.map((record) => ({ ...record, text: `written to ${addressOf(record)}` })),
    ...kafka.deliveries
      .filter(({ record }) => ids.has(record))
      .map((delivery) => ({
        ...delivery,
        text: `${kafka.consumers[delivery.consumer].name}: ${outcomeOf(delivery)}`,
      })),
  ];
  const lines = steps
    .sort((a, b) => a.at - b.at || a.step - b.step)
    .map(({ at, text }) => `${formatTime(at)}  ${text}`);
  return lines.length > MOST_STEPS
    ? [...lines.slice(0, MOST_STEPS), `and ${lines.length - MOST_STEPS} more`]
    : lines;
}

function outcomeOf({ ending, error, handling }: KafkaDelivery): string {
  if (!error)
    return { pending: "still in the listener", nacked: "nack()" }[ending as string] ?? "done";
  return handling ? `${error.name}, ${HANDLINGS[handling.kind]}` : error.name;
}
