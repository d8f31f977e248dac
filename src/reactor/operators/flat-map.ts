/* The one engine under flatMap and merge. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Inlet, orUnbounded } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import { type Behaviour, operator, passThrough, type Upstream } from "../core/operator.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import type { Stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";
import { skipOrFail } from "./continuing.ts";
import { Slots } from "./slots.ts";
import { fromArray } from "./sources.ts";

export const NULL_INNER = "The mapper returned a null Publisher";

export interface MergeOptions {
  concurrency: number;
  prefetch: number;
  delayError: boolean;
}

export function flatMap<T, R>(
  source: Stage<T>,
  mapper: (value: T) => Inner<R>,
  options: MergeOptions,
): Stage<R> {
  return operator(source, (out, upstream) => new Merger(out, upstream, mapper, options));
}

export function merge<T>(
  sources: readonly Stage<T>[],
  prefetch: number,
  delayError: boolean,
): Stage<T> {
  if (sources.length === 1) return passThrough(sources[0]);
  const concurrency = Math.max(sources.length, 1);
  return flatMap(fromArray(sources), (source) => source, { concurrency, prefetch, delayError });
}

/** A subscription to an inner publisher, with the values that wait for demand. */
export class Feed<R> extends Inlet {
  readonly queue = new Queue<R>();
  isDone = false;

  get isSpent(): boolean {
    return this.isDone && this.queue.isEmpty;
  }
}

class Merger<T, R> implements Behaviour<T> {
  private readonly feeds = new Slots<Feed<R>>();
  /** The values of inner publishers such as `Mono.just`, which take up no slot. */
  private readonly immediate = new Queue<R>();
  private readonly drain = new Drain(() => this.emitAll());
  private readonly outer: Inlet;
  private requested = 0;
  private firstSlot = 0;
  /** How many of the source's values the current pass has finished with. */
  private finished = 0;
  private failure?: Throwable;
  private isSourceDone = false;
  private isCancelled = false;

  constructor(
    private readonly out: Outlet<R>,
    private readonly upstream: Upstream,
    private readonly mapper: (value: T) => Inner<R>,
    private readonly options: MergeOptions,
  ) {
    this.outer = new Inlet(orUnbounded(options.concurrency));
  }

  opened(): void {
    this.outer.open(this.upstream);
  }

  request(n: number): void {
    this.requested += n;
    this.drain.run();
  }

  cancel(): void {
    this.isCancelled = true;
    this.drain.run();
  }

  next(value: T): void {
    const { out } = this;
    if (this.isSourceDone) return out.drop(value);
    const follow = (inner: Stage<R>): void =>
      inner.shortcut ? this.read(inner, value) : this.subscribeTo(inner);
    const onThrow = (error: Throwable): void =>
      skipOrFail(out, { error, value }, () => this.outer.consumed(), this.abandon);
    out.derive(() => this.mapper(value), NULL_INNER, follow, onThrow);
  }

  error(error: Throwable): void {
    this.failure = combineErrors(this.failure, error);
    this.complete();
  }

  complete(): void {
    this.isSourceDone = true;
    this.drain.run();
  }

  private readonly abandon = (error: Throwable): void => {
    this.upstream.cancel();
    afterwards(() => this.error(error));
  };

  private read(inner: Stage<R>, value: T): void {
    const skip = (): void => this.outer.consumed();
    let result: R | undefined;
    const fail = (error: Throwable): void => {
      if (this.options.delayError) this.failure = combineErrors(this.failure, error);
      else this.abandon(error);
      skip();
    };
    this.out.consume(inner, new Inlet(), {
      next: (only) => (result = only),
      error: (error) => skipOrFail(this.out, { error, value }, skip, fail),
      complete: () =>
        result === undefined ? skip() : this.offer(result, this.immediate, this.outer),
    });
  }

  private subscribeTo(inner: Stage<R>): void {
    const { out, feeds } = this;
    if (feeds.isClosed) return;
    const feed = new Feed<R>(this.options.prefetch);
    const slot = feeds.add(feed);
    const complete = (): void => {
      feed.isDone = true;
      feeds.flag(slot, true);
      this.drain.run();
    };
    const fail = (error: Throwable): void => {
      if (out.isDone) return out.error(error);
      this.failure = combineErrors(this.failure, error);
      this.isSourceDone ||= !this.options.delayError;
      complete();
    };
    out.consume(inner, feed, {
      next: (result) => feed.isCancelled || this.offer(result, feed.queue, feed, slot),
      error: (error) => skipOrFail(out, { error, value: null }, complete, fail),
      complete,
    });
  }

  /** Emits a value at once if nothing is in its way, and queues it if something is. */
  private offer(value: R, queue: Queue<R>, origin: Inlet, slot?: number): void {
    if (!this.drain.isRunning && this.requested > 0 && queue.isEmpty && !this.drain.isStopped) {
      return this.drain.runInstead(this.emitDirectly(value, origin));
    }
    queue.push(value);
    if (slot !== undefined) this.feeds.flag(slot, true);
    this.drain.run();
  }

  private *emitDirectly(value: R, origin: Inlet): Steps {
    this.requested--;
    this.out.next(value);
    yield;
    origin.consumed();
  }

  private *emitAll(): Steps {
    const { immediate, feeds } = this;
    if (this.hasEnded(feeds.isEmpty && immediate.isEmpty)) return;
    const hadFeeds = !feeds.isEmpty;
    this.finished = 0;
    let allowance = this.requested;
    for (; allowance > 0 && !immediate.isEmpty; allowance--) {
      if (this.hasEnded(false)) return;
      this.requested--;
      this.finished++;
      this.out.next(immediate.shift()!);
      yield;
    }
    if (hadFeeds && this.requested > 0) yield* this.emitInTurn();
    if (this.drain.isStopped) return;
    if (hadFeeds && this.requested === 0) this.clearSpent();
    if (this.finished === 0) return;
    if (!this.isSourceDone && !this.isCancelled) this.upstream.request(this.finished);
    this.drain.run();
  }

  /** Goes once round the inner publishers, from the one where demand ran out last time. */
  private *emitInTurn(): Steps {
    for (const [slot, feed] of this.feeds.flaggedFrom(this.firstSlot)) {
      const allowance = this.requested;
      let count = 0;
      for (; count < allowance && !feed.queue.isEmpty; count++) {
        if (this.hasEnded(false)) return;
        this.out.next(feed.queue.shift()!);
        yield;
      }
      if (count > 0 && count < allowance && this.hasEnded(false)) return;
      this.feeds.flag(slot, !feed.queue.isEmpty);
      if (feed.isSpent) this.remove(slot);
      else if (count > 0 && !feed.isDone) feed.consumed(count);
      yield;
      this.requested -= count;
      if (this.requested > 0) continue;
      this.firstSlot = slot;
      return;
    }
  }

  private clearSpent(): void {
    for (const [slot, feed] of this.feeds.flaggedFrom(0)) {
      if (!feed.queue.isEmpty) return;
      this.remove(slot);
    }
  }

  private remove(slot: number): void {
    this.feeds.remove(slot);
    this.finished++;
  }

  /** Ends the stage if it is time to. */
  private hasEnded(isEmpty: boolean): boolean {
    const mustFail = this.failure !== undefined && !this.options.delayError;
    if (!this.isCancelled && !mustFail && !(this.isSourceDone && isEmpty)) return false;
    this.drain.stop();
    if (this.isCancelled || mustFail) {
      this.upstream.cancel();
      for (const feed of this.feeds.close()) feed.cancel();
    }
    if (!this.isCancelled) this.out.end(this.failure);
    return true;
  }
}
