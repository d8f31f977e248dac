import { IllegalStateException, type Throwable } from "../../../jdk/exceptions.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import { invoke } from "../../../simulation/blocking.ts";
import type { Timer } from "../../../simulation/clock.ts";
import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import type { KafkaConsumer } from "../../../trace/kafka.ts";
import { broker } from "../broker/broker.ts";
import type { Group, Member } from "../broker/group.ts";
import { log } from "../broker/journal.ts";
import type { Partition, StoredRecord } from "../broker/partition.ts";
import { ConsumerConfig } from "../config.ts";
import { Cursors } from "./cursors.ts";
import { beginDelivery, endDelivery } from "./deliveries.ts";
import { Dispatcher } from "./dispatcher.ts";
import type { Endpoint } from "./endpoint.ts";
import { isCrashDue } from "./faults.ts";
import { Fetcher } from "./fetcher.ts";

/** A real consumer spins on an unreadable record as fast as it can. This pace can be drawn. */
const POISON_PACE = 50;
const NEVER = Infinity;

/** One life of one consumer: its poll loop, from joining its group to leaving it. */
export class Consumer implements Member {
  readonly group: Group;
  readonly cursors: Cursors;
  readonly fetcher: Fetcher;
  /** Called if a fault kills it. */
  onCrash?: () => void;
  readonly #dispatcher = new Dispatcher(this);
  readonly #maxPollInterval: number;
  readonly #sessionTimeout: number;
  #state: "waiting" | "polling" | "ended" = "waiting";
  #alarm?: { at: number; timer: Timer };
  #polledAt = 0;
  #pausedUntil = 0;
  #onStopped?: () => void;

  constructor(
    readonly endpoint: Endpoint,
    readonly entry: KafkaConsumer,
    readonly thread: SimulatedThread,
  ) {
    const { settings, groupId, hasRetryTopics = false } = endpoint;
    settings.warnOfAllBut(ConsumerConfig);
    const reset = settings.oneOf(
      ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
      ["latest", "earliest"],
      "latest",
    );
    this.#maxPollInterval = settings.whole(ConsumerConfig.MAX_POLL_INTERVAL_MS_CONFIG, 300_000, 1);
    this.#sessionTimeout = settings.whole(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, 45_000, 1);
    this.group = broker().group(groupId);
    this.cursors = new Cursors(entry, this.group, reset, () => {
      this.fetcher.endWait();
      this.wake();
    });
    this.fetcher = new Fetcher(settings, this.cursors, hasRetryTopics);
  }

  get id(): number {
    return this.entry.id;
  }

  get topics(): string[] {
    return this.endpoint.topics;
  }

  /** An idle consumer has no timer, so that a run can end. */
  wake(at = world().clock.now): void {
    if (this.#state !== "waiting" || at >= (this.#alarm?.at ?? NEVER)) return;
    this.#alarm?.timer.cancel();
    this.#alarm = { at, timer: this.thread.schedule(() => this.#run(), at - world().clock.now) };
  }

  assign(partitions: Partition[]): void {
    this.thread.bind(() => this.cursors.take(partitions))();
    this.fetcher.endWait();
    this.wake();
  }

  /** It first ends the poll that it is in, and commits. */
  stop(onStopped: () => void): void {
    if (this.#state === "ended") return onStopped();
    this.#onStopped = onStopped;
    this.wake();
  }

  pauseFor(millis: number): void {
    this.#pausedUntil = world().clock.now + millis;
  }

  /** From another thread, an acknowledgment waits for the poll in progress to return. */
  acknowledgeLater(stored: StoredRecord): void {
    const { ackMode, pollTimeout } = this.endpoint;
    const wait =
      ackMode === "MANUAL" ? pollTimeout - ((world().clock.now - this.#polledAt) % pollTimeout) : 0;
    this.cursors.acknowledge(stored);
    this.wake(world().clock.now + wait);
  }

  /** Asked after each delivery. A crashed consumer commits nothing, and tells nobody. */
  crashesNow(): boolean {
    if (!isCrashDue(this.endpoint.groupId)) return false;
    this.#state = "ended";
    this.cursors.release("crashed");
    const expire = (): void => {
      this.cursors.release("expired");
      this.group.leave(this);
    };
    world().clock.schedule(this.#sessionTimeout, this.thread.bind(expire));
    this.onCrash?.();
    this.#onStopped?.();
    return true;
  }

  #run(): void {
    const current = world();
    current.serving = undefined;
    this.#alarm = undefined;
    this.#state = "polling";
    const goOn = (at: number): void => {
      if (this.#state === "polling") this.#state = "waiting";
      this.wake(at);
    };
    invoke(
      () => perform(this.#poll()),
      goOn,
      (thrown) => current.fail(thrown),
    );
  }

  /** @returns When to poll next, if nothing happens before. */
  *#poll(): Steps<number> {
    const { clock } = world();
    const { async } = this.#dispatcher;
    yield* this.#dispatcher.settle();
    this.cursors.commit();
    if (this.#onStopped && !async.isWaiting) return this.#leave();
    if (this.group.isRebalancing || !this.group.has(this)) return this.#rejoin();
    if (async.isWaiting) return NEVER;
    if (clock.now < this.#pausedUntil) return this.#pausedUntil;

    const fetched = this.fetcher.fetch((partition) =>
      async.retrying.has(partition) ? 1 : Infinity,
    );
    if (fetched.kind === "nothing") return fetched.until;
    if (fetched.kind === "poison") return this.#choke(fetched.record, fetched.error);
    this.#polledAt = clock.now;
    const deadline = clock.schedule(
      this.#maxPollInterval,
      this.thread.bind(() => this.#evict()),
    );
    yield* this.#dispatcher.dispatch(fetched.records);
    deadline.cancel();
    return clock.now;
  }

  #rejoin(): number {
    if (this.cursors.partitions.length > 0) this.cursors.release("revoked");
    this.#pausedUntil = 0;
    this.group.join(this);
    return NEVER;
  }

  #leave(): number {
    this.#state = "ended";
    this.cursors.release("stopped");
    this.group.leave(this);
    this.#onStopped!();
    return NEVER;
  }

  #evict(): void {
    this.cursors.evict();
    this.group.leave(this);
  }

  #choke(stored: StoredRecord, error: Throwable): number {
    endDelivery(beginDelivery(stored, this.entry, this.group), stored, "unreadable", error);
    const message =
      "This error handler cannot process 'SerializationException's directly; " +
      "please consider configuring an 'ErrorHandlingDeserializer' in the value and/or key deserializer";
    log("error", "Consumer exception", new IllegalStateException(message, error));
    this.pauseFor(POISON_PACE);
    return this.#pausedUntil;
  }
}
