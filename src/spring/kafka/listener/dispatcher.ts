import {
  CompletionException,
  IllegalArgumentException,
  IllegalStateException,
  type Throwable,
} from "../../../jdk/exceptions.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import type { Steps } from "../../../jdk/steps.ts";
import { enter } from "../../../simulation/blocking.ts";
import { world } from "../../../simulation/world.ts";
import type { KafkaDelivery } from "../../../trace/kafka.ts";
import type { Partition, StoredRecord } from "../broker/partition.ts";
import type { AnyRecord } from "../errors/dead-letters.ts";
import type { Failures } from "../errors/error-handler.ts";
import { caught, ListenerExecutionFailedException, TimestampedException } from "../exceptions.ts";
import { AsyncResults, type Awaited, isAsyncResult } from "./async-results.ts";
import type { Consumer } from "./consumer.ts";
import { beginDelivery, endDelivery } from "./deliveries.ts";
import type { Acknowledgment } from "./endpoint.ts";

/** Hands a poll's records to the listener, and its failures to the error handler. */
export class Dispatcher {
  readonly async = new AsyncResults();
  readonly #failures: Failures = new Map();
  #nackedFor?: number;

  constructor(private readonly consumer: Consumer) {}

  /** A failure or a nack ends the poll early, and what is left of it is fetched again. */
  *dispatch(records: StoredRecord[]): Steps<void> {
    const { consumer } = this;
    const { fetcher, cursors, endpoint } = consumer;
    for (const [index, stored] of records.entries()) {
      const record = fetcher.open(stored);
      const entry = beginDelivery(stored, consumer.entry, consumer.group);
      let error = yield* this.#call(record, entry);
      if (consumer.crashesNow()) return;
      const nackedFor = this.#nackedFor;
      this.#nackedFor = undefined;
      const isOver = entry.ending === "returned" && !this.async.has(entry);
      if (isOver && !this.#isManual) error = this.#acknowledge(stored);
      if (!error && nackedFor === undefined) continue;

      cursors.commit();
      const isDone = error ? yield* this.#handle(record, error, entry) : false;
      fetcher.seekTo(records.slice(isDone ? index + 1 : index));
      if (!error)
        consumer.pauseFor(Math.ceil(nackedFor! / endpoint.pollTimeout) * endpoint.pollTimeout);
      return;
    }
  }

  /** Acknowledges the asynchronous results that have ended, in order, and handles their failures. */
  *settle(): Steps<void> {
    const { cursors, fetcher } = this.consumer;
    const rewound = new Set<Partition>();
    for (const { record, entry, error } of this.async.takeEnded()) {
      const { stored } = record;
      if (rewound.has(stored.partition)) continue;
      if (error && !(yield* this.#handle(record, this.#decorate(asyncFailure(error)), entry))) {
        rewound.add(stored.partition);
        this.async.retrying.add(stored.partition);
        fetcher.seekTo([stored]);
      } else {
        this.async.retrying.delete(stored.partition);
        cursors.acknowledge(stored);
      }
    }
  }

  get #isManual(): boolean {
    return this.consumer.endpoint.ackMode.startsWith("MANUAL");
  }

  /** @returns What the error handler is to be given, if it failed. */
  *#call(record: AnyRecord, entry: KafkaDelivery): Steps<Throwable | undefined> {
    const { listen, groupId, line } = this.consumer.endpoint;
    const { stored } = record;
    const unreadable = record.unreadable.at(-1);
    if (unreadable) {
      endDelivery(entry, stored, "unreadable", unreadable);
      return this.#decorate(unreadable);
    }
    try {
      const result: unknown = yield listen(
        record,
        this.#isManual ? this.#acknowledgment(stored, entry) : null,
        groupId,
      );
      enter();
      if (isAsyncResult(result)) {
        const awaited: Awaited = { record, entry };
        yield this.async.watch(result, awaited, line, () => {
          endDelivery(entry, stored, awaited.error ? "threw" : "returned", awaited.error);
          entry.isAcknowledged ??= this.#isManual || undefined;
          this.consumer.wake();
        });
        return undefined;
      }
      endDelivery(entry, stored, this.#nackedFor === undefined ? "returned" : "nacked");
      return undefined;
    } catch (thrown) {
      const error = caught(thrown);
      endDelivery(entry, stored, "threw", error);
      return this.#decorate(
        this.consumer.endpoint.hasRetryTopics
          ? new TimestampedException("Exception thrown", error)
          : error,
      );
    }
  }

  #decorate(error: Throwable): Throwable {
    const { groupId } = this.consumer.endpoint;
    return error instanceof ListenerExecutionFailedException
      ? new ListenerExecutionFailedException(error.message, error.getCause()!, groupId)
      : new ListenerExecutionFailedException("Listener failed", error, groupId);
  }

  *#handle(record: AnyRecord, error: Throwable, entry: KafkaDelivery): Steps<boolean> {
    const { errorHandler, ackMode } = this.consumer.endpoint;
    const isDone = yield* errorHandler.handle(record, error, this.#failures, entry);
    const commits =
      ackMode === "MANUAL_IMMEDIATE"
        ? errorHandler.commitsRecovered
        : errorHandler.acksAfterHandling;
    if (isDone && commits) this.#acknowledge(record.stored);
    return isDone;
  }

  #acknowledge(stored: StoredRecord): Throwable | undefined {
    const { cursors, endpoint } = this.consumer;
    cursors.acknowledge(stored);
    return endpoint.ackMode === "RECORD" || endpoint.ackMode === "MANUAL_IMMEDIATE"
      ? cursors.commit()
      : undefined;
  }

  #acknowledgment(stored: StoredRecord, entry: KafkaDelivery): Acknowledgment {
    const { consumer } = this;
    const isOnItsThread = (): boolean => world().thread === consumer.thread;
    return {
      acknowledge: () => {
        enter();
        if (entry.isAcknowledged) return;
        entry.isAcknowledged = true;
        if (!isOnItsThread()) return consumer.acknowledgeLater(stored);
        const failure = this.#acknowledge(stored);
        if (failure) throw failure;
      },
      nack: (sleep) => {
        if (!isOnItsThread())
          throw new IllegalStateException("nack() can only be called on the consumer thread");
        if (typeof sleep?.toMillis !== "function")
          throw new UsageError("nack() needs a Duration, as in nack(Duration.ofSeconds(1)).");
        if (sleep.toMillis() < 0) throw new IllegalArgumentException("sleep cannot be negative");
        this.#nackedFor = sleep.toMillis();
      },
    };
  }
}

function asyncFailure(error: Throwable): Throwable {
  const cause = error instanceof CompletionException ? error.getCause()! : error;
  return new ListenerExecutionFailedException("Async Fail", cause);
}
