import type { KafkaDelivery, KafkaRecord, KafkaTrace, Place } from "./kafka.ts";
import type { Trace } from "./trace.ts";

/** Where one group stands on one partition. */
export interface Offsets extends Place {
  group: string;
  /** The offset that the next record will have. */
  end: number;
  /** The next offset that its consumer will fetch. Missing while no consumer has the partition. */
  position?: number;
  /** Where a new consumer would begin. Missing until the first commit. */
  committed?: number;
  /** The records from the committed offset on, or from where the group began if it has none. */
  lag: number;
  /** The consumer that owns the partition. */
  owner?: number;
}

export const partitionName = ({ topic, partition }: Place): string => `${topic}-${partition}`;

/** A record's address as Spring logs it: `orders-0@3`. */
export function addressOf(record: Place & { offset: number }): string {
  return `${partitionName(record)}@${record.offset}`;
}

/** The records of a topic, in the order in which they were written. */
export function recordsOf({ kafka }: Trace, topic: string): KafkaRecord[] {
  return kafka?.records.filter((record) => record.topic === topic) ?? [];
}

/** The last value of a header. */
export function headerOf({ headers }: KafkaRecord, name: string): string | undefined {
  return headers.findLast(([key]) => key === name)?.[1];
}

export type DeliveryOfRecord = Omit<KafkaDelivery, "record"> & { record: KafkaRecord };

/** The deliveries to one group, or to all, each with its record. */
export function deliveriesOf({ kafka }: Trace, group?: string): DeliveryOfRecord[] {
  if (!kafka) return [];
  return kafka.deliveries
    .filter((delivery) => group === undefined || delivery.group === group)
    .map((delivery) => ({ ...delivery, record: kafka.records[delivery.record] }));
}

/** Every group's offsets on every partition that it has had, at the end or as of a step. */
export function offsetsOf({ kafka }: Trace, until = Infinity): Offsets[] {
  if (!kafka) return [];
  const ends = new Map<string, number>();
  for (const record of kafka.records)
    if (record.step <= until) ends.set(partitionName(record), record.offset + 1);

  const all = new Map<string, Offsets>();
  for (const { step, kind, group, topic, partition, offset } of kafka.moves) {
    if (step > until || kind === "refused") continue;
    const name = partitionName({ topic, partition });
    const end = ends.get(name) ?? 0;
    const offsets = all.get(`${group} ${name}`) ?? {
      group,
      topic,
      partition,
      end,
      lag: end - offset,
    };
    all.set(`${group} ${name}`, offsets);
    if (kind === "commit") Object.assign(offsets, { committed: offset, lag: end - offset });
    else offsets.position = offset;
  }
  const owners = ownersOf(kafka, until);
  return [...all].map(([key, offsets]) =>
    owners.has(key) ? { ...offsets, owner: owners.get(key) } : { ...offsets, position: undefined },
  );
}

function ownersOf({ memberships, consumers }: KafkaTrace, until: number): Map<string, number> {
  const latest = new Map<number, Place[]>();
  for (const { step, consumer, partitions } of memberships)
    if (step <= until) latest.set(consumer, partitions);
  const owned = [...latest].flatMap(([id, places]) =>
    places.map((place) => [`${consumers[id].group} ${partitionName(place)}`, id] as const),
  );
  return new Map(owned);
}

/** A group's lag over all its partitions, at the end of the run. */
export function lagOf(trace: Trace, group: string): number {
  return offsetsOf(trace).reduce((sum, each) => sum + (each.group === group ? each.lag : 0), 0);
}
