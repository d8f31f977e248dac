import { causesOf } from "../../../jdk/causes.ts";
import type { Throwable, ThrowableClass } from "../../../jdk/exceptions.ts";
import { spread } from "../../../jdk/lang/arrays.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import type { Steps } from "../../../jdk/steps.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";
import { sleep } from "../../../simulation/blocking.ts";
import type { KafkaDelivery } from "../../../trace/kafka.ts";
import { errorOf, log, note } from "../broker/journal.ts";
import { addressOfStored, type Partition } from "../broker/partition.ts";
import { caught, unwrapped } from "../exceptions.ts";
import { type BackOff, type BackOffExecution, FixedBackOff, STOP } from "./back-off.ts";
import { Classifier, FATAL } from "./classifier.ts";
import { type AnyRecord, DeadLetterPublishingRecoverer } from "./dead-letters.ts";

/** Takes a record that will not be retried again. If it throws, the record is delivered again. */
export type Recoverer =
  DeadLetterPublishingRecoverer | ((record: AnyRecord, exception: Throwable) => unknown);

/** Told of each failed delivery. `attempt` counts from 1. */
export type RetryListener = (record: AnyRecord, exception: Throwable, attempt: number) => unknown;

interface Failure {
  offset: number;
  pauses: BackOffExecution;
  attempts: number;
  last: Throwable;
}

/** What one consumer remembers of the record that is failing in each of its partitions. */
export type Failures = Map<Partition, Failure>;

const NO_RETRIES = new FixedBackOff(0, 0);

const isBackOff = (value: unknown): value is BackOff =>
  typeof (value as BackOff | null)?.start === "function";

/**
 * Decides what follows a listener's exception. It pauses the consumer and has the record delivered
 * again, so all behind it waits. By default it makes ten deliveries, then logs the record and goes on.
 * @example
 * const errorHandler = new DefaultErrorHandler(new FixedBackOff(1000, 2));
 * errorHandler.addNotRetryableExceptions(IllegalArgumentException);
 * console.log("three deliveries, a second apart");
 */
export class DefaultErrorHandler {
  readonly #recoverer?: Recoverer;
  readonly #backOff: BackOff;
  #classifier = new Classifier(true, FATAL);
  #backOffFor?: (record: AnyRecord, exception: Throwable) => BackOff | null;
  #listeners: RetryListener[] = [];
  /** @internal */
  commitsRecovered = false;
  /** @internal */
  acksAfterHandling = true;

  constructor(backOff?: BackOff);
  /** The recoverer gets the record once the back-off gives up. */
  constructor(recoverer: Recoverer, backOff?: BackOff);
  constructor(first?: Recoverer | BackOff, second?: BackOff) {
    const [recoverer, backOff = new FixedBackOff(0, 9)] = isBackOff(first)
      ? [second, first]
      : [first, second];
    const canRecover =
      typeof recoverer === "function" || recoverer instanceof DeadLetterPublishingRecoverer;
    if (!isBackOff(backOff) || (recoverer && !canRecover) || (isBackOff(first) && second))
      throw new UsageError(
        "A DefaultErrorHandler takes a recoverer, a back-off, or both in that order.",
      );
    this.#recoverer = canRecover ? recoverer : undefined;
    this.#backOff = backOff;
  }

  /** These go to the recoverer at the first failure, as do their subclasses and what they cause. */
  addNotRetryableExceptions(...types: ThrowableClass[]): void {
    for (const type of spread(types)) this.#classifier.verdicts.set(type, false);
  }

  /** These are retried, even after `defaultFalse()`. */
  addRetryableExceptions(...types: ThrowableClass[]): void {
    for (const type of spread(types)) this.#classifier.verdicts.set(type, true);
  }

  /** From now on, retries only what `addRetryableExceptions` lists. */
  defaultFalse(): void {
    this.#classifier = new Classifier(false);
  }

  /** Chooses a back-off for each failure. With null, the handler's own applies. */
  setBackOffFunction(choose: (record: AnyRecord, exception: Throwable) => BackOff | null): void {
    this.#backOffFor = choose;
  }

  /** Sets who is told of each failed delivery. */
  setRetryListeners(...listeners: RetryListener[]): void {
    this.#listeners = spread(listeners);
  }

  /** Commits a recovered record under `MANUAL_IMMEDIATE`, where nothing else would. */
  setCommitRecovered(commits: boolean): void {
    this.commitsRecovered = commits;
  }

  /** With false, a recovered record is not acknowledged. */
  setAckAfterHandle(acks: boolean): void {
    this.acksAfterHandling = acks;
  }

  /** @internal Gives whether the record is done with. If not, it has to come again. */
  *handle(
    record: AnyRecord,
    exception: Throwable,
    failures: Failures,
    entry: KafkaDelivery,
  ): Steps<boolean> {
    const address = addressOfStored(record.stored);
    try {
      const failure = this.#count(record, unwrapped(exception), failures);
      const neverRetries = this.#backOff.start().nextBackOff() === STOP && !this.#backOffFor;
      const listeners = neverRetries ? [] : this.#listeners;
      for (const listener of listeners) yield listener(record, exception, failure.attempts);
      const backOff = failure.pauses.nextBackOff();
      if (backOff !== STOP) {
        const stamp = note(
          `The error handler will have ${address} delivered again, after a pause of ${backOff} ms.`,
        );
        entry.handling = { ...stamp, kind: "retry", backOff };
        if (backOff > 0) yield sleep(backOff, "The error handler's back-off");
        return false;
      }
      failures.delete(record.stored.partition);
      const isRecovered = yield* this.#recover(record, exception, failure);
      const stamp = note(
        isRecovered ? `The recoverer took ${address}.` : `The error handler gave up on ${address}.`,
      );
      entry.handling = { ...stamp, kind: isRecovered ? "recovered" : "skipped" };
      return true;
    } catch (thrown) {
      const error = caught(thrown);
      const stamp = note(`The recoverer failed, so ${address} will come again.`);
      entry.handling = {
        ...stamp,
        kind: "recovery-failed",
        error: errorOf(causesOf(error).at(-1)!),
      };
      log(
        "error",
        `Failed to determine if this record (${address}) should be recovered, including in seeks`,
        error,
      );
      return false;
    }
  }

  /** The count begins again with another record, or with another class of exception. */
  #count(record: AnyRecord, cause: Throwable, failures: Failures): Failure {
    const { partition, offset } = record.stored;
    let failure = failures.get(partition);
    if (failure?.offset !== offset || !(failure.last instanceof cause.constructor)) {
      const backOff = this.#classifier.mayRetry(cause)
        ? (this.#backOffFor?.(record, cause) ?? this.#backOff)
        : NO_RETRIES;
      failure = { offset, pauses: backOff.start(), attempts: 0, last: cause };
      failures.set(partition, failure);
    }
    return Object.assign(failure, { attempts: failure.attempts + 1, last: cause });
  }

  *#recover(record: AnyRecord, exception: Throwable, { pauses }: Failure): Steps<boolean> {
    const recoverer = this.#recoverer;
    if (recoverer instanceof DeadLetterPublishingRecoverer)
      return yield* recoverer.publish(record, exception);
    if (recoverer) yield recoverer(record, exception);
    else
      log("error", `Backoff ${pauses} exhausted for ${addressOfStored(record.stored)}`, exception);
    return recoverer !== undefined;
  }
}

notSimulatedOn(DefaultErrorHandler.prototype, "DefaultErrorHandler", [
  "setSeekAfterError",
  "setMaxRecoveryFailures",
  "setResetStateOnExceptionChange",
  "setResetStateOnRecoveryFailure",
  "setClassifications",
]);
