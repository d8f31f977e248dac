import type { Duration } from "../../../jdk/duration.ts";
import type { KafkaConsumer } from "../../../trace/kafka.ts";
import type { Settings } from "../config.ts";
import type { AnyRecord } from "../errors/dead-letters.ts";
import type { DefaultErrorHandler } from "../errors/error-handler.ts";

/** When a consumer commits its offsets. */
export const AckMode = {
  /** After all the records of a poll. The default. */
  BATCH: "BATCH",
  /** After each record. */
  RECORD: "RECORD",
  /** What the listener has acknowledged, after all the records of a poll. */
  MANUAL: "MANUAL",
  /** As soon as the listener acknowledges. */
  MANUAL_IMMEDIATE: "MANUAL_IMMEDIATE",
} as const;

/** A listener's say in what is committed, under the manual ack modes. */
export interface Acknowledgment {
  /**
   * Marks this record as done, and with it all before it in its partition. Leaving it out does not
   * bring the record back: the consumer reads on.
   */
  acknowledge(): void;
  /**
   * Has this record and the rest of its poll delivered again. The pause is rounded up to a
   * multiple of the poll timeout, which is 5 s by default.
   */
  nack(sleep: Duration): void;
}

/** All that a container needs to know of one listener. */
export interface Endpoint {
  id: string;
  groupId: string;
  topics: string[];
  concurrency: number;
  ackMode: KafkaConsumer["ackMode"];
  pollTimeout: number;
  settings: Settings;
  errorHandler: DefaultErrorHandler;
  /** Whether it is part of a chain of retry topics, whose records say when they are due. */
  hasRetryTopics?: boolean;
  /** It throws a `ListenerExecutionFailedException`, and gives a promise if it blocks. */
  listen: Listen;
  line?: number;
}

export type Listen = (
  record: AnyRecord,
  acknowledgment: Acknowledgment | null,
  groupId: string,
) => unknown;
