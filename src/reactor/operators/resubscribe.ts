/* Retrying and repeating: one subscribes again after an error, the other after completion. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import type { Supplier } from "../callbacks.ts";
import { Context, type ContextView } from "../context.ts";
import { Backlog } from "../core/backlog.ts";
import { Arbiter, Deferred, orUnbounded } from "../core/demand.ts";
import { Drain } from "../core/drain.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Receiver, type Stage, stage } from "../core/stage.ts";

/** Subscribes to a source time after time, never one attempt inside the call of another. */
class Attempts<T> extends Arbiter {
  /** The values of the latest attempt. */
  values = 0;
  context: Context;
  /** The second attempt may begin inside this call, as it does under a companion. */
  readonly beginFirst: () => void;
  private startedAt = 0;
  private readonly drain: Drain;

  constructor(out: Outlet<T>, source: Stage<T>, own: Partial<Receiver<T>>) {
    super();
    this.context = out.context;
    const next = (value: T): void => {
      this.values++;
      this.produced();
      out.next(value);
    };
    const receiver = { ...own, open: this.open, next };
    const subscribe = (): void => {
      if (this.isCancelled) return;
      this.values = 0;
      this.startedAt = world().clock.now;
      out.forward(source, receiver, this.context);
    };
    this.beginFirst = () => afterwards(subscribe);
    this.drain = new Drain(subscribe);
  }

  readonly begin = (): void => this.drain.run();

  /** Attempts that wait for something are slow to simulate, so endless ones get a lower limit. */
  countAsEndless(): void {
    if (world().clock.now > this.startedAt) world().spend("endlessRetries");
  }
}

export function retry<T>(source: Stage<T>, times: number): Stage<T> {
  return stage((out) => {
    let remaining = times;
    const attempts: Attempts<T> = new Attempts(out, source, {
      error(error) {
        if (remaining-- === 0) return out.error(error);
        if (orUnbounded(times) === Infinity) attempts.countAsEndless();
        attempts.begin();
      },
    });
    out.open(attempts);
    attempts.begin();
  });
}

export function repeat<T>(source: Stage<T>, times: number, again: Supplier<boolean>): Stage<T> {
  return stage((out) => {
    let remaining = times;
    const attempts: Attempts<T> = new Attempts(out, source, {
      complete() {
        if (remaining-- === 0) return out.complete();
        out.call(again, (wanted) => (wanted ? attempts.begin() : out.complete()));
      },
    });
    out.open(attempts);
    attempts.begin();
  });
}

/** Tells a `Retry` about a failure. */
export interface RetrySignal {
  /** The error. */
  failure(): Throwable;
  /** The number of retries before this failure: 0 for the first. */
  totalRetries(): number;
  /** The number of retries since the last value. */
  totalRetriesInARow(): number;
  /** What was given to `withRetryContext`. */
  retryContextView(): ContextView;
  /** A signal that can be kept. */
  copy(): RetrySignal;
}

export interface RetryPolicy {
  companionOf(signals: Stage<RetrySignal>): Inner<unknown>;
  context: ContextView;
  isEndless: boolean;
}

export function retryWhen<T>(source: Stage<T>, policy: RetryPolicy): Stage<T> {
  return stage((out) => {
    let total = 0;
    let inARow = 0;
    const companion: Companion<T, RetrySignal> = new Companion(out, source, {
      error(error) {
        if (companion.attempts.values > 0) inARow = 0;
        companion.tell(retrySignal(error, total++, inARow++, policy.context));
      },
      complete: () => companion.end(),
    });
    companion.start((signals) => policy.companionOf(signals), policy.isEndless);
  });
}

export function repeatWhen<T>(
  source: Stage<T>,
  companionOf: (valueCounts: Stage<number>) => Inner<unknown>,
): Stage<T> {
  return stage((out) => {
    const companion: Companion<T, number> = new Companion(out, source, {
      error: (error) => companion.end(error),
      complete: () => companion.tell(companion.attempts.values),
    });
    companion.start(companionOf, false);
  });
}

function retrySignal(
  failure: Throwable,
  total: number,
  inARow: number,
  context: ContextView,
): RetrySignal {
  const signal = {
    failure: () => failure,
    totalRetries: () => total,
    totalRetriesInARow: () => inARow,
    retryContextView: () => context,
    copy: (): RetrySignal => signal,
    toString: () => `attempt #${total + 1} (${inARow + 1} in a row), last failure={${failure}}`,
  };
  return signal;
}

/** A second chain that hears of each attempt's end, and emits to ask for another attempt. */
class Companion<T, News> {
  readonly attempts: Attempts<T>;
  private readonly subscription = new Deferred();
  private readonly listeners: Backlog<News>[] = [];

  constructor(
    private readonly out: Outlet<T>,
    source: Stage<T>,
    own: Partial<Receiver<T>>,
  ) {
    this.attempts = new Attempts(out, source, own);
  }

  start(companionOf: (news: Stage<News>) => Inner<unknown>, isEndless: boolean): void {
    const { out, attempts, subscription } = this;
    const news = stage<News>((listener) => {
      const backlog = new Backlog<News>();
      this.listeners.push(backlog);
      listener.open(backlog);
      backlog.attach(listener);
    });
    const giveUp = (error?: Throwable): void => {
      attempts.cancel();
      out.end(error);
    };
    const next = (trigger: unknown): void => {
      if (trigger instanceof Context) attempts.context = attempts.context.putAll(trigger);
      if (isEndless) attempts.countAsEndless();
      attempts.begin();
    };
    out.open({
      request: (n) => attempts.request(n),
      cancel() {
        if (attempts.isCancelled) return;
        subscription.cancel();
        attempts.cancel();
      },
    });
    const ifNull = "The whenSourceFactory returned a null Publisher";
    out.derive(
      () => companionOf(news),
      ifNull,
      (chain) => {
        out.subscribeTo(chain, { open: subscription.open, next, error: giveUp, complete: giveUp });
        attempts.beginFirst();
      },
    );
  }

  tell(news: News): void {
    for (const listener of this.listeners) listener.push(news);
    this.subscription.request(1);
  }

  end(error?: Throwable): void {
    this.subscription.cancel();
    this.out.end(error);
  }
}
