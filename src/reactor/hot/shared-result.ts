/* Hot Monos: one result for many subscribers. */
import type { Duration } from "../../jdk/duration.ts";
import { NoSuchElementException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Mapper, Predicate } from "../callbacks.ts";
import { Inlet, Pending } from "../core/demand.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import type { Scheduler } from "../schedulers.ts";

/** A value, an error, or neither. */
export interface Result<T> {
  value?: T;
  error?: Throwable;
}

/** A result that subscribers wait for. Those that come late get it at once. */
export class SharedResult<T> {
  result?: Result<T>;
  readonly waiting = new Set<(result: Result<T>) => void>();

  constructor(private readonly onDeserted: () => void = () => {}) {}

  join(out: Outlet<T>): void {
    const pending = new Pending(out);
    const tell = ({ value, error }: Result<T>): void =>
      value === undefined
        ? afterwards(() => pending.isCancelled || out.end(error))
        : pending.resolve(value);
    out.open({
      request: () => pending.request(),
      cancel: () => {
        pending.cancel();
        if (this.waiting.delete(tell) && this.waiting.size === 0) this.onDeserted();
      },
    });
    afterwards(() => {
      if (this.result) tell(this.result);
      else if (!pending.isCancelled) this.waiting.add(tell);
    });
  }

  settle(result: Result<T>): void {
    const waiting = [...this.waiting];
    this.result = result;
    this.waiting.clear();
    for (const tell of waiting) tell(result);
  }
}

export interface CachePolicy<T> {
  /** Whether the source is cancelled when all who waited for it have left. */
  cancelsUnwanted?: boolean;
  /** Sees each new result. It must call `publish`, and may call `forget`, now or later. */
  onResult?(
    out: Outlet<T>,
    result: Result<T>,
    publish: (result: Result<T>) => void,
    forget: () => void,
  ): void;
  /** Asked of a kept value for each subscriber. */
  isStale?: Predicate<T>;
}

export function cache<T>(source: Stage<T>, policy: CachePolicy<T> = {}): Stage<T> {
  let current: SharedResult<T> | undefined;
  const load = (out: Outlet<T>): void => {
    const inlet = new Inlet();
    const forget = (): void => {
      if (current === shared) current = undefined;
    };
    const shared: SharedResult<T> = (current = new SharedResult<T>(() => {
      if (!policy.cancelsUnwanted) return;
      forget();
      inlet.cancel();
    }));
    let hasResult = false;
    const settle = (result: Result<T>): void => {
      if (hasResult) return;
      hasResult = true;
      if (policy.onResult) policy.onResult(out, result, (final) => shared.settle(final), forget);
      else shared.settle(result);
    };
    shared.join(out);
    afterwards(() => {
      const isUnwanted = policy.cancelsUnwanted && shared.waiting.size === 0;
      if (isUnwanted) forget();
      if (isUnwanted && policy.isStale) return;
      out.consume(source, inlet, {
        next: (value) => settle({ value }),
        error: (error) => settle({ error }),
        complete: () => settle({}),
      });
      if (isUnwanted) inlet.cancel();
    });
  };
  return stage((out) => {
    const kept = current;
    const value = kept?.result?.value;
    if (!kept) load(out);
    else if (value === undefined || !policy.isStale) kept.join(out);
    else
      out.call(
        () => policy.isStale!(value),
        (isStale) => (isStale ? load(out) : kept.join(out)),
      );
  });
}

export function expiring<T>(
  lifeOf: Mapper<Result<T>, Duration>,
  scheduler: Scheduler,
): CachePolicy<T> {
  return {
    onResult(out, result, publish, forget) {
      const keepFor = (life: Duration): void => {
        if (life.isZero()) forget();
        else if (life.toMillis() < Number.MAX_SAFE_INTEGER)
          scheduler.once(forget, forget, life.toMillis());
        publish(result);
      };
      out.call(
        () => lifeOf(result),
        keepFor,
        (error) => {
          forget();
          publish({ error });
        },
      );
    },
  };
}

/** Keeps only values, each until it is found stale. */
export function invalidating<T>(isStale: Predicate<T>): CachePolicy<T> {
  const emptiness = "cacheInvalidateWhen expects a value, source completed empty";
  return {
    isStale,
    cancelsUnwanted: true,
    onResult(_out, result, publish, forget) {
      if (result.value !== undefined) return publish(result);
      forget();
      publish({ error: result.error ?? new NoSuchElementException(emptiness) });
    },
  };
}
