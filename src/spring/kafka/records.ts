import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { StoredRecord } from "./broker/partition.ts";
import type { DeserializationException } from "./exceptions.ts";
import { type RecordHeader, RecordHeaders } from "./headers.ts";

/** One partition of one topic. */
export class TopicPartition {
  readonly #topic: string;
  readonly #partition: number;

  /** As a dead letter's destination, a negative partition leaves the choice to the producer. */
  constructor(topic: string, partition: number) {
    this.#topic = topic;
    this.#partition = partition;
  }

  /** The topic's name. */
  topic(): string {
    return this.#topic;
  }

  /** The partition's number, from 0. */
  partition(): number {
    return this.#partition;
  }

  toString(): string {
    return `${this.#topic}-${this.#partition}`;
  }
}

interface Parts<K, V> {
  partition?: number | null;
  timestamp?: number | null;
  key?: K;
  value: V;
  headers?: Iterable<RecordHeader> | null;
}

function partsOf<K, V>(args: unknown[]): Parts<K, V> {
  const [a, b, c, d, e] = args as never[];
  if (args.length === 1) return { value: a };
  if (args.length === 2) return { key: a, value: b };
  if (args.length === 3) return { partition: a, key: b, value: c };
  if (args.length === 4 && typeof b !== "number" && isHeaders(d))
    return { partition: a, key: b, value: c, headers: d };
  if (args.length > 3) return { partition: a, timestamp: b, key: c, value: d, headers: e };
  throw new UsageError('A record needs a topic and a value, as in send("orders", key, value).');
}

const isHeaders = (value: unknown): boolean =>
  value instanceof RecordHeaders || Array.isArray(value);

/** A record to send. */
export class ProducerRecord<K = string, V = string> {
  readonly #topic: string;
  readonly #parts: Parts<K, V>;
  readonly #headers: RecordHeaders;
  /** @internal The record that failed, if a recoverer sends this one. */
  origin?: StoredRecord;

  constructor(topic: string, value: V);
  constructor(topic: string, key: K, value: V);
  constructor(
    topic: string,
    partition: number | null,
    key: K,
    value: V,
    headers?: Iterable<RecordHeader>,
  );
  constructor(topic: string, ...args: unknown[]) {
    if (typeof topic !== "string") throw new IllegalArgumentException("Topic cannot be null.");
    this.#topic = topic;
    this.#parts = partsOf(args);
    this.#headers = new RecordHeaders(this.#parts.headers);
    if ((this.partition() ?? 0) < 0) {
      throw new IllegalArgumentException(
        `Invalid partition: ${this.partition()}. Partition number should always be non-negative or null.`,
      );
    }
  }

  /** The topic that it goes to. */
  topic(): string {
    return this.#topic;
  }

  /** The partition that was asked for, or null to let the key decide. */
  partition(): number | null {
    return this.#parts.partition ?? null;
  }

  /** The time that was given to it, or null for the time of sending. */
  timestamp(): number | null {
    return this.#parts.timestamp ?? null;
  }

  /** The key, or null. */
  key(): K {
    return this.#parts.key ?? (null as K);
  }

  /** The value. */
  value(): V {
    return this.#parts.value ?? (null as V);
  }

  /** Its headers, to which more can be added before it is sent. */
  headers(): RecordHeaders {
    return this.#headers;
  }

  toString(): string {
    const content = `key=${stringOf(this.key())}, value=${stringOf(this.value())}`;
    return `ProducerRecord(topic=${this.#topic}, partition=${this.partition()}, headers=${this.#headers}, ${content}, timestamp=${this.timestamp()})`;
  }
}

/** Where a record stands in the broker. */
export class RecordMetadata extends TopicPartition {
  readonly #offset: number;
  readonly #timestamp: number;

  /** @internal */
  constructor(place: { topic: string; partition: number }, offset: number, timestamp: number) {
    super(place.topic, place.partition);
    this.#offset = offset;
    this.#timestamp = timestamp;
  }

  /** Its place in the partition, from 0. With `acks=0` the producer never learns it: -1. */
  offset(): number {
    return this.#offset;
  }

  /** False with `acks=0`. */
  hasOffset(): boolean {
    return this.#offset !== -1;
  }

  /** When it was sent, in ms since 1970. */
  timestamp(): number {
    return this.#timestamp;
  }

  override toString(): string {
    return `${super.toString()}@${this.#offset}`;
  }
}

/** What a send gives once the broker has answered. */
export class SendResult<K = string, V = string> {
  /** @internal */
  constructor(
    private readonly sent: ProducerRecord<K, V>,
    private readonly metadata: RecordMetadata,
  ) {}

  /** The record that was sent. */
  getProducerRecord(): ProducerRecord<K, V> {
    return this.sent;
  }

  /** Its topic, partition and offset. */
  getRecordMetadata(): RecordMetadata {
    return this.metadata;
  }

  toString(): string {
    return `SendResult [producerRecord=${this.sent}, recordMetadata=${this.metadata}]`;
  }
}

/** A record as a listener gets it. */
export class ConsumerRecord<K = string, V = string> extends RecordMetadata {
  readonly #key: K;
  readonly #value: V;
  readonly #headers: RecordHeaders;
  /** @internal */
  readonly stored: StoredRecord;
  /** @internal What an `ErrorHandlingDeserializer` caught. */
  unreadable: DeserializationException[] = [];

  /** @internal */
  constructor(stored: StoredRecord, key: K, value: V, headers: RecordHeaders) {
    super(stored.partition, stored.offset, stored.timestamp);
    this.stored = stored;
    this.#key = key;
    this.#value = value;
    this.#headers = headers;
  }

  /** The key, or null. */
  key(): K {
    return this.#key;
  }

  /** The value, as the deserializer read it. It is null where that failed. */
  value(): V {
    return this.#value;
  }

  /** Its headers. A dead letter's say where it came from, and why. */
  headers(): RecordHeaders {
    return this.#headers;
  }

  override toString(): string {
    const { key, value } = this.stored;
    const place = `topic = ${this.topic()}, partition = ${this.partition()}, leaderEpoch = 0, offset = ${this.offset()}`;
    const sizes = `serialized key size = ${key?.length ?? -1}, serialized value size = ${value?.length ?? -1}`;
    const content = `headers = ${this.#headers}, key = ${stringOf(this.#key)}, value = ${stringOf(this.#value)}`;
    return `ConsumerRecord(${place}, CreateTime = ${this.timestamp()}, deliveryCount = null, ${sizes}, ${content})`;
  }
}
