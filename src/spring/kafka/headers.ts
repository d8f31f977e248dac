import { UsageError } from "../../jdk/program-errors.ts";
import { type ByteArray, decode, encode, numberIn, toProgram } from "./bytes.ts";

/** The names of the headers that Spring Kafka reads and writes. */
export const KafkaHeaders = {
  RECEIVED_TOPIC: "kafka_receivedTopic",
  RECEIVED_KEY: "kafka_receivedMessageKey",
  RECEIVED_PARTITION: "kafka_receivedPartitionId",
  RECEIVED_TIMESTAMP: "kafka_receivedTimestamp",
  OFFSET: "kafka_offset",
  GROUP_ID: "kafka_groupId",
  ACKNOWLEDGMENT: "kafka_acknowledgment",
  DLT_EXCEPTION_FQCN: "kafka_dlt-exception-fqcn",
  DLT_EXCEPTION_CAUSE_FQCN: "kafka_dlt-exception-cause-fqcn",
  DLT_EXCEPTION_MESSAGE: "kafka_dlt-exception-message",
  DLT_EXCEPTION_STACKTRACE: "kafka_dlt-exception-stacktrace",
  DLT_ORIGINAL_TOPIC: "kafka_dlt-original-topic",
  DLT_ORIGINAL_PARTITION: "kafka_dlt-original-partition",
  DLT_ORIGINAL_OFFSET: "kafka_dlt-original-offset",
  DLT_ORIGINAL_TIMESTAMP: "kafka_dlt-original-timestamp",
  DLT_ORIGINAL_TIMESTAMP_TYPE: "kafka_dlt-original-timestamp-type",
  DLT_ORIGINAL_CONSUMER_GROUP: "kafka_dlt-original-consumer-group",
  EXCEPTION_FQCN: "kafka_exception-fqcn",
  EXCEPTION_CAUSE_FQCN: "kafka_exception-cause-fqcn",
  EXCEPTION_MESSAGE: "kafka_exception-message",
  EXCEPTION_STACKTRACE: "kafka_exception-stacktrace",
  ORIGINAL_TOPIC: "kafka_original-topic",
  ORIGINAL_PARTITION: "kafka_original-partition",
  ORIGINAL_OFFSET: "kafka_original-offset",
  ORIGINAL_TIMESTAMP: "kafka_original-timestamp",
  ORIGINAL_TIMESTAMP_TYPE: "kafka_original-timestamp-type",
} as const;

/** The names of the headers that a record has in a retry topic. */
export const RetryTopicHeaders = {
  DEFAULT_HEADER_ATTEMPTS: "retry_topic-attempts",
  DEFAULT_HEADER_BACKOFF_TIMESTAMP: "retry_topic-backoff-timestamp",
  DEFAULT_HEADER_ORIGINAL_TIMESTAMP: "retry_topic-original-timestamp",
} as const;

const BINARY_NUMBER = /^(kafka_(dlt-)?original-(partition|offset|timestamp)|retry_topic-.*)$/;

/** One header of a record: a name and some bytes. */
export class RecordHeader {
  /** @internal */
  readonly bytes: Uint8Array;

  /** TypeScript may give the value as text. */
  constructor(
    private readonly name: string,
    value: ByteArray | Uint8Array | string,
  ) {
    if (value === null || value === undefined)
      throw new UsageError(`The header ${name} needs a value.`);
    this.bytes = typeof value === "string" ? encode(value) : Uint8Array.from(value);
  }

  /** The header's name. */
  key(): string {
    return this.name;
  }

  /** The header's bytes. */
  value(): ByteArray {
    return toProgram(this.bytes);
  }

  /** The value as text, with Spring's binary numbers in decimal. Java has only `value()`. */
  text(): string {
    return BINARY_NUMBER.test(this.name) ? String(numberIn(this.bytes)) : decode(this.bytes);
  }

  toString(): string {
    return `RecordHeader(key = ${this.name}, value = [${this.value().join(", ")}])`;
  }
}

/** A record's headers, in order. A name may occur more than once. */
export class RecordHeaders implements Iterable<RecordHeader> {
  #all: RecordHeader[];
  /** @internal Once they are sent. */
  isReadOnly = false;

  constructor(headers: Iterable<RecordHeader> | null = null) {
    this.#all = headers ? [...headers] : [];
  }

  /** Adds a header after the others. TypeScript may give the value as text. */
  add(name: string | RecordHeader, value?: ByteArray | Uint8Array | string): this {
    this.#all.push(name instanceof RecordHeader ? name : new RecordHeader(name, value!));
    return this;
  }

  /** Removes all the headers of this name. */
  remove(name: string): this {
    this.#all = this.#all.filter((header) => header.key() !== name);
    return this;
  }

  /** The last header of this name, or null. */
  lastHeader(name: string): RecordHeader | null {
    return this.#all.findLast((header) => header.key() === name) ?? null;
  }

  /** All the headers of this name. */
  headers(name: string): RecordHeader[] {
    return this.#all.filter((header) => header.key() === name);
  }

  [Symbol.iterator](): Iterator<RecordHeader> {
    return this.#all.values();
  }

  toString(): string {
    return `RecordHeaders(headers = [${this.#all.join(", ")}], isReadOnly = ${this.isReadOnly})`;
  }
}
