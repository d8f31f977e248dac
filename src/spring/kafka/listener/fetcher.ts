import { Throwable } from "../../../jdk/exceptions.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { EPOCH } from "../../../simulation/epoch.ts";
import { world } from "../../../simulation/world.ts";
import type { Partition, StoredRecord } from "../broker/partition.ts";
import { numberIn } from "../bytes.ts";
import { ConsumerConfig, type Settings } from "../config.ts";
import type { AnyRecord } from "../errors/dead-letters.ts";
import { DeserializationException } from "../exceptions.ts";
import { RecordHeaders, RetryTopicHeaders } from "../headers.ts";
import { ConsumerRecord } from "../records.ts";
import { deserializerFor } from "../serialization/configured.ts";
import type { Deserializer } from "../serialization/serializer.ts";
import type { Cursors } from "./cursors.ts";

/** What one poll comes back with. */
export type Fetched =
  | { kind: "records"; records: StoredRecord[] }
  | { kind: "poison"; record: StoredRecord; error: Throwable }
  /** It is worth polling again at `until`, or when a record arrives. */
  | { kind: "nothing"; until: number };

/** Reads records from a consumer's partitions, and deserializes them. */
export class Fetcher {
  readonly #keys: Deserializer;
  readonly #values: Deserializer;
  readonly #mostRecords: number;
  readonly #maxWait: number;
  /** Those that are known to be readable, with what was read if that has not been used yet. */
  readonly #read = new Map<StoredRecord, AnyRecord | undefined>();
  /** When the broker answers the fetch that was sent ahead, if no new record ends it sooner. */
  #aheadUntil = 0;
  #lastAt = -Infinity;
  #notBefore = 0;
  #stuckOn?: Partition;

  constructor(
    settings: Settings,
    private readonly cursors: Cursors,
    private readonly waitsUntilDue: boolean,
  ) {
    if (settings.flag(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG))
      throw notSimulated("enable.auto.commit=true");
    this.#keys = deserializerFor(settings, "key");
    this.#values = deserializerFor(settings, "value");
    this.#mostRecords = settings.whole(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 500, 1);
    this.#maxWait = settings.whole(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 500);
  }

  /** The broker answers a waiting fetch as soon as it has something new. */
  endWait(): void {
    this.#aheadUntil = 0;
  }

  /** Goes back to the first of these records in each partition. That takes a round trip. */
  seekTo(records: StoredRecord[]): void {
    const firsts = new Map(
      records.toReversed().map(({ partition, offset }) => [partition, offset]),
    );
    for (const [partition, offset] of [...firsts].reverse()) this.cursors.seek(partition, offset);
    if (records.length > 0) this.#notBefore = this.#lastAt + 1;
  }

  fetch(mayRead: (partition: Partition) => number): Fetched {
    const { now } = world().clock;
    const hasSought = this.#notBefore > this.#lastAt;
    const readyAt = hasSought ? Math.max(this.#notBefore, this.#aheadUntil) : 0;
    if (now < readyAt) return { kind: "nothing", until: readyAt };

    const records: StoredRecord[] = [];
    let until = Infinity;
    let isDrained = true;
    for (const partition of this.#inTurn()) {
      const from = this.cursors.positionOf(partition);
      const most = Math.min(this.#mostRecords - records.length, mayRead(partition));
      const { readable, dueAt, error } = this.#scan(partition, from, most);
      this.#stuckOn = error && partition;
      if (error && records.length + readable.length === 0)
        return { kind: "poison", record: partition.records[from], error };
      if (readable.length > 0) this.cursors.advance(partition, from + readable.length);
      for (const record of readable) records.push(record);
      until = Math.min(until, dueAt ?? Infinity);
      isDrained &&= from + readable.length === partition.records.length;
      if (error) break;
    }
    if (records.length === 0) return { kind: "nothing", until };
    this.#lastAt = now;
    this.#notBefore = 0;
    this.#aheadUntil = isDrained ? now + this.#maxWait : 0;
    return { kind: "records", records };
  }

  /** Each delivery gets a value of its own. */
  open(stored: StoredRecord): AnyRecord {
    const record = this.#read.get(stored) ?? this.#deserialize(stored);
    this.#read.set(stored, undefined);
    return record;
  }

  /** A record that cannot be read stays first in line, and so holds up every partition. */
  #inTurn(): Partition[] {
    const all = this.cursors.partitions;
    return this.#stuckOn && all.includes(this.#stuckOn)
      ? [this.#stuckOn, ...all.filter((each) => each !== this.#stuckOn)]
      : all;
  }

  #scan(
    partition: Partition,
    from: number,
    most: number,
  ): { readable: StoredRecord[]; dueAt?: number; error?: Throwable } {
    const readable: StoredRecord[] = [];
    for (const stored of partition.records.slice(from, from + most)) {
      const dueAt = this.#dueAt(stored);
      if (dueAt > world().clock.now) return { readable, dueAt };
      try {
        if (!this.#read.has(stored)) this.#read.set(stored, this.#deserialize(stored));
      } catch (thrown) {
        if (thrown instanceof Throwable) return { readable, error: thrown };
        throw thrown;
      }
      readable.push(stored);
    }
    return { readable };
  }

  #dueAt({ headers }: StoredRecord): number {
    if (!this.waitsUntilDue) return 0;
    const header = headers.findLast(
      (each) => each.key() === RetryTopicHeaders.DEFAULT_HEADER_BACKOFF_TIMESTAMP,
    );
    return header ? numberIn(header.bytes) - EPOCH : 0;
  }

  #deserialize(stored: StoredRecord): AnyRecord {
    const headers = new RecordHeaders(stored.headers);
    const { topic } = stored.partition;
    const key = stored.key && this.#keys.read(stored.key, topic, headers);
    const value = stored.value && this.#values.read(stored.value, topic, headers);
    const orNull = (read: unknown): unknown =>
      read instanceof DeserializationException ? null : read;
    const record = new ConsumerRecord(stored, orNull(key), orNull(value), headers);
    record.unreadable = [key, value].filter((read) => read instanceof DeserializationException);
    return record;
  }
}
