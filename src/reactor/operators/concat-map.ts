import type { Throwable } from "../../jdk/exceptions.ts";
import { Arbiter, Inlet } from "../core/demand.ts";
import { Drain } from "../core/drain.ts";
import { dropError } from "../core/guard.ts";
import { type Behaviour, operator, type Upstream } from "../core/operator.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import type { Stage, Subscription } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";
import { skipOrFail } from "./continuing.ts";
import { NULL_INNER } from "./flat-map.ts";

export interface ConcatOptions {
  /** With 0, the next value is requested only when the inner publisher before it has ended. */
  prefetch: number;
  /** When an error is passed on: at once, after the current inner publisher, or at the very end. */
  errors: "immediate" | "boundary" | "end";
}

export function concatMap<T, R>(
  source: Stage<T>,
  mapper: (value: T) => Inner<R>,
  options: ConcatOptions = { prefetch: 0, errors: "immediate" },
): Stage<R> {
  const Concatenator = options.prefetch === 0 ? OnDemand : Prefetching;
  return operator(source, (out, upstream) => new Concatenator(out, upstream, mapper, options));
}

abstract class ConcatMap<T, R> {
  protected readonly inner = new Arbiter();
  protected failure?: Throwable;
  protected isActive = false;
  protected isSourceDone = false;

  constructor(
    protected readonly out: Outlet<R>,
    protected readonly upstream: Upstream,
    protected readonly mapper: (value: T) => Inner<R>,
    protected readonly options: ConcatOptions,
  ) {}

  protected abstract innerEnded(): void;
  protected abstract innerFailed(error: Throwable): void;

  protected follow(inner: Stage<R>, value: T): void {
    const { out } = this;
    const complete = (): void => this.innerEnded();
    out.subscribeTo(inner, {
      open: this.inner.open,
      next: (result) => {
        this.inner.produced();
        if (!this.inner.isCancelled) out.next(result);
      },
      error: (error) => {
        const mishap = { error, value: inner.shortcut ? value : null };
        skipOrFail(out, mishap, complete, (failure) => this.innerFailed(failure));
      },
      complete,
    });
  }
}

class OnDemand<T, R> extends ConcatMap<T, R> implements Behaviour<T> {
  private isStarted = false;
  private isOver = false;

  request(n: number): void {
    const isFirst = !this.isStarted && !this.isOver;
    this.isStarted = true;
    if (isFirst) this.upstream.request(1);
    this.inner.request(n);
  }

  cancel(): void {
    const wasOver = this.isOver;
    this.isOver = true;
    this.inner.cancel();
    if (!wasOver) this.upstream.cancel();
  }

  next(value: T): void {
    const { out } = this;
    if (!this.isStarted || this.isActive || this.isOver) return out.drop(value);
    this.isActive = true;
    const onThrow = (error: Throwable): void =>
      skipOrFail(
        out,
        { error, value },
        () => this.innerEnded(),
        (e) => this.innerFailed(e),
      );
    out.derive(
      () => this.mapper(value),
      NULL_INNER,
      (inner) => this.follow(inner, value),
      onThrow,
    );
  }

  error(error: Throwable): void {
    if (this.putOff(error, this.inner)) this.complete();
  }

  complete(): void {
    this.isSourceDone = true;
    if (!this.isActive) this.end();
  }

  protected innerEnded(): void {
    this.isActive = false;
    if (this.isSourceDone) this.end();
    else if (!this.isOver) this.upstream.request(1);
  }

  protected innerFailed(error: Throwable): void {
    if (this.putOff(error, this.upstream)) this.innerEnded();
  }

  /** Keeps the first error only. If it cannot wait, cancels `other` and fails. */
  private putOff(error: Throwable, other: Subscription): boolean {
    if (this.failure) dropError(error);
    this.failure ??= error;
    if (this.options.errors === "end") return true;
    this.end(other);
    return false;
  }

  private end(toCancel?: Subscription): void {
    if (this.isOver) return;
    this.isOver = true;
    toCancel?.cancel();
    this.out.end(this.failure);
  }
}

class Prefetching<T, R> extends ConcatMap<T, R> implements Behaviour<T> {
  private readonly queue = new Queue<T>();
  private readonly inlet = new Inlet(this.options.prefetch);
  private readonly drain = new Drain(() => this.advance());
  private isCancelled = false;

  opened(): void {
    this.inlet.open(this.upstream);
  }

  request(n: number): void {
    this.inner.request(n);
  }

  cancel(): void {
    if (this.isCancelled) return;
    this.isCancelled = true;
    this.inner.cancel();
    this.upstream.cancel();
  }

  next(value: T): void {
    this.queue.push(value);
    this.drain.run();
  }

  error(error: Throwable): void {
    this.failure = combineErrors(this.failure, error);
    if (this.options.errors !== "immediate") return this.complete();
    this.drain.stop();
    this.inner.cancel();
    this.out.error(error);
  }

  complete(): void {
    this.isSourceDone = true;
    this.drain.run();
  }

  protected innerEnded(): void {
    this.isActive = false;
    this.drain.run();
  }

  protected innerFailed(error: Throwable): void {
    if (this.options.errors === "immediate") return this.upstream.fail(error);
    this.failure = combineErrors(this.failure, error);
    if (this.options.errors === "boundary") this.upstream.cancel();
    this.innerEnded();
  }

  private advance(): void {
    const { out, queue } = this;
    if (this.isCancelled || this.isActive) return;
    const mustFail = this.failure && this.options.errors !== "end";
    if (mustFail || (this.isSourceDone && queue.isEmpty)) {
      this.drain.stop();
      return out.end(this.failure);
    }
    if (queue.isEmpty) return;
    const value = queue.shift()!;
    this.isActive = true;
    const follow = (inner: Stage<R>): void => {
      this.inlet.consumed();
      this.follow(inner, value);
    };
    const fail = (error: Throwable): void => {
      // Reactor cancels twice here.
      this.upstream.cancel();
      this.upstream.fail(error);
    };
    const onThrow = (error: Throwable): void =>
      skipOrFail(out, { error, value }, () => this.innerEnded(), fail);
    out.derive(() => this.mapper(value), NULL_INNER, follow, onThrow);
  }
}
