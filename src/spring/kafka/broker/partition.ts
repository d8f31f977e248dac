import type { KafkaSend } from "../../../trace/kafka.ts";
import { addressOf } from "../../../trace/kafka-queries.ts";
import type { RecordHeader } from "../headers.ts";
import { clipped, journal, note } from "./journal.ts";

/** A record on its way to the broker. */
export interface Message {
  key: Uint8Array | null;
  value: Uint8Array | null;
  headers: RecordHeader[];
  timestamp: number;
  send: KafkaSend;
  origin?: StoredRecord;
}

export interface StoredRecord extends Message {
  /** Its index in the trace, and the step at which it was written. */
  id: number;
  step: number;
  partition: Partition;
  offset: number;
  /** How many times a recoverer has passed it on. */
  hops: number;
}

export const addressOfStored = ({ partition, offset }: StoredRecord): string =>
  `${partition.name}@${offset}`;

/** One log. */
export class Partition {
  readonly records: StoredRecord[] = [];
  /** Told of each new record. */
  readonly readers = new Set<() => void>();
  readonly name: string;

  constructor(
    readonly topic: string,
    readonly partition: number,
  ) {
    this.name = `${topic}-${partition}`;
  }

  append(message: Message): StoredRecord {
    const { topic, partition, records } = this;
    const { key, value, headers, timestamp, send, origin } = message;
    const offset = records.length;
    const { at, step } = note(
      `The broker wrote ${addressOf({ topic, partition, offset })}.`,
      send.line,
    );
    const id = journal().records.length;
    journal().records.push({
      id,
      at,
      step,
      topic,
      partition,
      offset,
      key: send.key,
      value: send.value,
      headers: headers.map((header) => [header.key(), clipped(header.text())]),
      send: send.id,
      origin: origin?.id,
    });
    send.records.push(id);
    const hops = origin ? origin.hops + 1 : 0;
    const stored = {
      key,
      value,
      headers,
      timestamp,
      send,
      id,
      step,
      partition: this,
      offset,
      hops,
    };
    records.push(stored);
    for (const wake of this.readers) wake();
    return stored;
  }
}
