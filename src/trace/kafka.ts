/** The most that one topic may have. */
export const MOST_PARTITIONS = 100;

/**
 * All that passed through the simulated broker. It stays whole when the trace is cut. Every list
 * is in the order of the run, and an `id` is the index in its list.
 */
export interface KafkaTrace {
  topics: KafkaTopic[];
  sends: KafkaSend[];
  records: KafkaRecord[];
  consumers: KafkaConsumer[];
  deliveries: KafkaDelivery[];
  moves: OffsetMove[];
  memberships: Membership[];
}

/** When something happened. Past the cut of a trace, every step is one more than its last. */
export interface Stamp {
  at: number;
  step: number;
}

export interface Place {
  topic: string;
  partition: number;
}

export interface KafkaError {
  /** The simple name of the class. */
  name: string;
  message: string | null;
}

export interface KafkaTopic {
  name: string;
  partitions: number;
  /** False for one that the broker made because a client asked for it. */
  isDeclared: boolean;
}

/** One call of `KafkaTemplate.send`, by the program or by a recoverer. */
export interface KafkaSend extends Stamp, Place {
  id: number;
  key: string | null;
  value: string | null;
  acks: "0" | "1" | "all";
  isIdempotent: boolean;
  /** What the program was told. With `acks` below `all`, a lost write is `succeeded` too. */
  ending: "pending" | "succeeded" | "failed";
  /** The records that it wrote: none if it was lost, and two if it was duplicated. */
  records: number[];
  /** The fault that struck its batch. */
  fault?: Stamp & { kind: "lost-ack" | "lost-write" };
  line?: number;
}

/** One entry of a partition's log. Its key, value and headers are text, cut at 1,000 characters. */
export interface KafkaRecord extends Stamp, Place {
  id: number;
  offset: number;
  key: string | null;
  value: string | null;
  /** Spring's binary numbers, such as `kafka_dlt-original-offset`, are given in decimal. */
  headers: [name: string, value: string][];
  send: number;
  /** The record that failed, if this is its copy in a retry topic or a dead-letter topic. */
  origin?: number;
}

/** One thread of a listener's container. */
export interface KafkaConsumer {
  id: number;
  /** An index into `Trace.threads`. */
  thread: number;
  /** A short name, such as `kitchen #2`. */
  name: string;
  group: string;
  topics: string[];
  ackMode: "BATCH" | "RECORD" | "MANUAL" | "MANUAL_IMMEDIATE";
  line?: number;
}

/** One try of one consumer at one record. */
export interface KafkaDelivery extends Stamp {
  id: number;
  record: number;
  consumer: number;
  group: string;
  /** 1 the first time that this group gets the record, 2 the next time. */
  attempt: number;
  /** An `unreadable` record could not be deserialized, so the listener was not called. */
  ending: "pending" | "returned" | "nacked" | "threw" | "unreadable";
  end?: Stamp;
  /** The exception, without Spring's wrappers. */
  error?: KafkaError;
  isAcknowledged?: true;
  /** What the error handler did. A record that made `poll()` itself throw never reaches it. */
  handling?: Handling;
}

export type Handling = Stamp &
  (
    | { kind: "retry"; backOff: number }
    /** It gave up, and had no recoverer or no destination: the record is only logged. */
    | { kind: "skipped" }
    | { kind: "recovered" }
    /** The recoverer threw, so the record comes again. `error` is the innermost cause. */
    | { kind: "recovery-failed"; error: KafkaError }
  );

/** One of a group's two cursors on a partition moved. Each names the next offset to read. */
export interface OffsetMove extends Stamp, Place {
  consumer: number;
  group: string;
  /**
   * `commit` moves the committed offset. The position is moved by `resume` (to the committed
   * offset), `reset` (by `auto.offset.reset`), `poll` and `seek`. A `refused` commit moves nothing.
   */
  kind: "resume" | "reset" | "poll" | "seek" | "commit" | "refused";
  offset: number;
}

/** A change to what a consumer owns. */
export interface Membership extends Stamp {
  consumer: number;
  /** `evicted` is for passing `max.poll.interval.ms`, and `expired` ends a crashed one's session. */
  kind: "assigned" | "revoked" | "stopped" | "crashed" | "expired" | "evicted";
  /** All that it owns from now on. */
  partitions: Place[];
}

/** What goes wrong between the program and the broker. Sends and deliveries count from 1. */
export interface KafkaFaults {
  /** The batch with this send is written, and its acknowledgement never arrives. */
  lostAck?: number;
  /** The leader takes the batch with this send, and dies before any replica has it. */
  lostWrite?: number;
  /** A consumer dies as its listener ends this delivery, before the container can commit. */
  crashAfter?: number;
  /** The crashed consumer starts again after this many ms. By default it stays dead. */
  crashDowntime?: number;
  /** At this time, in ms, every running consumer stops in good order and starts again. */
  restartAt?: number;
  /** The group to which a crash and a restart apply. By default they apply to all. */
  group?: string;
}
