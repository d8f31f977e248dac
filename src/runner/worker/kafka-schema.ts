import * as v from "valibot";
import type { Trace } from "../../trace/trace.ts";

const number = v.number();
const text = v.string();
const orNull = v.nullable(text);
const line = v.optional(number);
const stamp = { at: number, step: number };
const place = { topic: text, partition: number };
const error = v.optional(v.object({ name: text, message: orNull }));

const listOf = (entries: v.ObjectEntries) => v.array(v.object(entries));

export const kafkaSchema = v.object({
  topics: listOf({ name: text, partitions: v.pipe(number, v.maxValue(100)) }),
  sends: listOf({
    ...stamp,
    ...place,
    key: orNull,
    value: orNull,
    acks: text,
    records: v.array(number),
    fault: v.optional(v.object({ ...stamp, kind: text })),
    line,
  }),
  records: listOf({
    ...stamp,
    ...place,
    offset: number,
    key: orNull,
    value: orNull,
    headers: v.array(v.tuple([text, text])),
  }),
  consumers: listOf({ name: text, group: text, topics: v.array(text), ackMode: text, line }),
  deliveries: listOf({
    ...stamp,
    group: text,
    attempt: number,
    ending: text,
    end: v.optional(v.object(stamp)),
    error,
    handling: v.optional(v.object({ ...stamp, kind: text, backOff: v.optional(number), error })),
  }),
  moves: listOf({ ...stamp, ...place, group: text, kind: text, offset: number }),
  memberships: listOf({ ...stamp, kind: text, partitions: listOf(place) }),
});

/** Whether every index leads somewhere, and a record's origin backwards. */
export function isLinkedRight({ kafka, threads }: Trace): boolean {
  if (!kafka) return true;
  const { sends, records, consumers, deliveries, moves, memberships } = kafka;
  const isIn = (list: unknown[], index: number): boolean =>
    Number.isInteger(index) && index in list;
  return (
    [sends, records, consumers, deliveries].every((list) =>
      list.every(({ id }, index) => id === index),
    ) &&
    sends.every((send) => send.records.every((id) => isIn(records, id))) &&
    records.every(
      ({ id, send, origin }) =>
        isIn(sends, send) && (origin === undefined || (isIn(records, origin) && origin < id)),
    ) &&
    consumers.every(({ thread }) => isIn(threads, thread)) &&
    deliveries.every(({ record }) => isIn(records, record)) &&
    [deliveries, moves, memberships].every((list) =>
      list.every(({ consumer }) => isIn(consumers, consumer)),
    )
  );
}
