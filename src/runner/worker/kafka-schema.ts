import { MOST_PARTITIONS } from "../../trace/kafka.ts";
import type { Trace } from "../../trace/trace.ts";

// Plain tests, because a schema copies what it checks, which is slow for many thousands of records.
type Test = (value: unknown) => boolean;

const number: Test = (value) => typeof value === "number";
const text: Test = (value) => typeof value === "string";
const textOrNull: Test = (value) => value === null || text(value);
const maybe =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const indexInto =
  (list: unknown): Test =>
  (value) =>
    Array.isArray(list) && Number.isInteger(value) && (value as number) in list;

function shape(fields: Record<string, Test>): Test {
  const tests = Object.entries(fields);
  return (value) =>
    typeof value === "object" &&
    value !== null &&
    tests.every(([name, test]) => test(value[name as never]));
}

const stamp = { at: number, step: number };
const place = { topic: text, partition: number };
const content = { ...stamp, ...place, key: textOrNull, value: textOrNull };
const error = maybe(shape({ name: text, message: textOrNull }));

/** Whether Kafka's part is safe to read: every index leads somewhere, and an origin backwards. */
export function hasSoundKafka({ kafka, threads }: Trace): boolean {
  if (kafka === undefined) return true;
  const consumer = indexInto(kafka?.consumers);
  const record = indexInto(kafka?.records);
  const lists = {
    topics: {
      name: text,
      partitions: (count: unknown) => number(count) && (count as number) <= MOST_PARTITIONS,
    },
    sends: {
      ...content,
      records: listOf(record),
      fault: maybe(shape({ ...stamp, kind: text })),
      line: maybe(number),
    },
    records: {
      ...content,
      offset: number,
      headers: listOf(listOf(text)),
      send: indexInto(kafka?.sends),
      origin: maybe(record),
    },
    consumers: {
      thread: indexInto(threads),
      name: text,
      group: text,
      topics: listOf(text),
      ackMode: text,
      line: maybe(number),
    },
    deliveries: {
      ...stamp,
      record,
      consumer,
      group: text,
      ending: text,
      end: maybe(shape(stamp)),
      error,
      handling: maybe(shape({ ...stamp, kind: text, backOff: maybe(number), error })),
    },
    moves: { ...stamp, ...place, consumer, group: text, kind: text, offset: number },
    memberships: { ...stamp, consumer, kind: text, partitions: listOf(shape(place)) },
  };
  return (
    Object.entries(lists).every(([name, fields]) =>
      listOf(shape(fields))(kafka?.[name as keyof typeof lists]),
    ) &&
    kafka.consumers.every(({ id }, index) => id === index) &&
    kafka.records.every(({ id, origin = -1 }, index) => id === index && origin < id)
  );
}
