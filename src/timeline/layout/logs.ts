import type { KafkaDelivery, KafkaRecord, KafkaTrace } from "../../trace/kafka.ts";
import { type Offsets, offsetsOf, partitionName } from "../../trace/kafka-queries.ts";
import type { Trace } from "../../trace/trace.ts";

/** One partition, as it stands at the cursor. */
export interface Log {
  name: string;
  topic: string;
  /** The records that are drawn, and then the empty place for the next one. */
  cells: Cell[];
  earlier: number;
  later: number;
  readers: Reader[];
}

export interface Reader extends Offsets {
  /** Its consumer's name, or else its group's. */
  name: string;
}

export interface Cell {
  offset: number;
  record?: KafkaRecord;
  /** A second copy of one send. */
  isDuplicate: boolean;
  /** The topic that it was passed on to. */
  movedTo?: string;
  /** One for each of the log's readers. */
  tracks: Track[];
}

/** What one group has made of one record. */
export interface Track {
  progress: "committed" | "fetched" | "ahead";
  hasCommitted: boolean;
  hasPosition: boolean;
  deliveries: number;
  hasFailed: boolean;
}

const MOST_CELLS = 24;

function byKey<T>(
  items: readonly T[],
  keyOf: (item: T) => string | number,
): Map<string | number, T[]> {
  const groups = new Map<string | number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Every partition after the event at `step`. */
export function logsAt(trace: Trace, step = Infinity): Log[] {
  const kafka = trace.kafka!;
  const records = kafka.records.filter((record) => record.step <= step);
  const written = byKey(records, partitionName);
  const copies = new Map(
    records.flatMap(({ origin, topic }) =>
      origin === undefined ? [] : [[origin, topic] as const],
    ),
  );
  const deliveries = byKey(
    kafka.deliveries.filter((delivery) => delivery.step <= step),
    ({ record }) => record,
  );
  const offsets = byKey(offsetsOf(trace, step), partitionName);

  return kafka.topics.flatMap(({ name: topic, partitions }) =>
    Array.from({ length: partitions }, (_, partition): Log => {
      const name = partitionName({ topic, partition });
      const log = written.get(name) ?? [];
      const readers = (offsets.get(name) ?? []).map((each) => readerOf(kafka, each));
      const first = firstShown(log, deliveries);
      const shown = log.slice(first, first + MOST_CELLS);
      const later = log.length - first - shown.length;
      const cells = (later === 0 ? [...shown, undefined] : shown).map((record, index): Cell => {
        const tries = (record && deliveries.get(record.id)) ?? [];
        return {
          offset: first + index,
          record,
          isDuplicate: record !== undefined && kafka.sends[record.send].records[0] !== record.id,
          movedTo: record && copies.get(record.id),
          tracks: readers.map((reader) => trackOf(reader, first + index, tries, step)),
        };
      });
      return { name, topic, cells, earlier: first, later, readers };
    }),
  );
}

function readerOf({ consumers }: KafkaTrace, offsets: Offsets): Reader {
  return {
    ...offsets,
    name: offsets.owner === undefined ? offsets.group : consumers[offsets.owner].name,
  };
}

/** A long log is drawn around the record that was delivered last. */
function firstShown(log: KafkaRecord[], deliveries: Map<string | number, KafkaDelivery[]>): number {
  let latest = { step: -1, offset: log.length };
  for (const { id, offset } of log) {
    const step = deliveries.get(id)?.at(-1)?.step ?? -1;
    if (step >= Math.max(latest.step, 0)) latest = { step, offset };
  }
  return Math.max(0, Math.min(latest.offset - MOST_CELLS / 2, log.length - MOST_CELLS));
}

function trackOf(
  { group, committed, position }: Reader,
  offset: number,
  all: KafkaDelivery[],
  step: number,
): Track {
  const tries = all.filter((delivery) => delivery.group === group);
  const last = tries.at(-1);
  return {
    progress:
      offset < (committed ?? 0) ? "committed" : offset < (position ?? 0) ? "fetched" : "ahead",
    hasCommitted: offset === committed,
    hasPosition: offset === position,
    deliveries: tries.length,
    hasFailed: last?.error !== undefined && last.end!.step <= step,
  };
}
