/* Operators that keep a part of a source. */
import { skip as rxSkip, skipLast as rxSkipLast } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import { ValueSet } from "../../jdk/maps.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Combiner, Mapper, Predicate } from "../callbacks.ts";
import { Backlog } from "../core/backlog.ts";
import { Inlet } from "../core/demand.ts";
import { operator, piped, type Upstream } from "../core/operator.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { lastIfAny } from "./reduce.ts";
import { serialized } from "./threads.ts";
import { onTrigger } from "./time.ts";

function finish<T>(out: Outlet<T>, upstream: Upstream): void {
  upstream.cancel();
  out.complete();
}

/** With `limitRequest`, the source is never asked for more than `count` in all. */
export function take<T>(source: Stage<T>, count: number, limitRequest: boolean): Stage<T> {
  if (count === 0) return limitRequest ? stage((out) => out.complete()) : cancelAtOnce(source);
  return operator(source, (out, upstream) => {
    let taken = 0;
    let asked = 0;
    return {
      request(n) {
        const eager = asked === 0 && n >= count ? Infinity : n;
        const amount = limitRequest ? Math.min(n, count - asked) : eager;
        asked += Math.min(amount, Number.MAX_SAFE_INTEGER);
        if (amount > 0) upstream.request(amount);
      },
      next(value) {
        if (taken === count) return out.drop(value);
        const isLast = ++taken === count;
        out.next(value);
        if (isLast) finish(out, upstream);
      },
    };
  });
}

function cancelAtOnce<T>(source: Stage<T>): Stage<T> {
  return stage((out) =>
    out.forward(source, {
      open(subscription) {
        subscription.cancel();
        out.complete();
      },
      next() {},
    }),
  );
}

export function takeWhile<T>(source: Stage<T>, test: Predicate<T>): Stage<T> {
  return operator(source, (out, upstream) => ({
    next(value) {
      const onResult = (passes: boolean): void =>
        passes ? out.next(value) : finish(out, upstream);
      out.call(() => test(value), onResult, upstream.fail);
    },
  }));
}

export function takeUntil<T>(source: Stage<T>, test: Predicate<T>): Stage<T> {
  return operator(source, (out, upstream) => ({
    next(value) {
      const onResult = (isLast: boolean): void => {
        out.next(value);
        if (isLast) finish(out, upstream);
      };
      const onThrow = (error: Throwable): void => {
        out.next(value);
        upstream.fail(error);
      };
      out.call(() => test(value), onResult, onThrow);
    },
  }));
}

export function takeLast<T>(source: Stage<T>, count: number): Stage<T> {
  if (count === 1) return lastIfAny(source);
  return operator(source, (out, upstream) => {
    const backlog = new Backlog<T>();
    return {
      opened: () => upstream.request(Infinity),
      request: (n) => (count === 0 ? upstream.request(n) : backlog.request(n)),
      cancel() {
        backlog.cancel();
        upstream.cancel();
      },
      next(value) {
        backlog.queue.push(value);
        if (backlog.queue.size > count) backlog.queue.shift();
      },
      complete: () => backlog.attach(out).end(),
    };
  });
}

export function skip<T>(source: Stage<T>, count: number): Stage<T> {
  return piped(source, rxSkip(count), count);
}

export function skipLast<T>(source: Stage<T>, count: number): Stage<T> {
  return piped(source, rxSkipLast(count), count);
}

/** Skips values until a value's test gives `opener`. That value is the first to pass. */
export function skipUntil<T>(source: Stage<T>, test: Predicate<T>, opener: boolean): Stage<T> {
  return operator(source, (out, upstream) => {
    let isOpen = false;
    return {
      next(value) {
        if (isOpen) return out.next(value);
        const onResult = (result: boolean): void => {
          isOpen = Boolean(result) === opener;
          if (isOpen) out.next(value);
          else upstream.request(1);
        };
        out.call(() => test(value), onResult, upstream.fail);
      },
    };
  });
}

/** Subscribes to `other`, and then to the source, which is cancelled together with it. */
export function alongside<T, R>(
  out: Outlet<R>,
  source: Stage<T>,
  inlets: { main: Inlet; other: Inlet },
  next: (value: T) => void,
  onError?: (error: Throwable) => void,
): void {
  const { main, other } = inlets;
  const end = (error?: Throwable): void => {
    other.cancel();
    out.end(error);
  };
  const cancel = (): void => {
    main.cancel();
    other.cancel();
  };
  out.subscribeTo(source, {
    open(subscription) {
      main.open(subscription);
      out.open({ request: (n) => main.request(n), cancel });
    },
    next,
    error: onError ?? end,
    complete: end,
  });
}

export function takeUntilOther<T>(source: Stage<T>, trigger: Stage<unknown>): Stage<T> {
  return serialized(
    stage((out) => {
      const inlets = { main: new Inlet(0), other: new Inlet() };
      const fire = (): void => {
        if (inlets.main.isCancelled) return;
        inlets.main.cancel();
        out.complete();
      };
      const error = (failure: Throwable): void => {
        // A trigger that fails before the source has been subscribed to stops it from starting.
        (hasStarted ? inlets.other : inlets.main).cancel();
        out.error(failure);
      };
      let hasStarted = false;
      onTrigger(out, trigger, inlets.other, { fire, error });
      afterwards(() => (hasStarted = true));
      alongside(out, source, inlets, (value) => out.next(value));
    }),
  );
}

export function skipUntilOther<T>(source: Stage<T>, trigger: Stage<unknown>): Stage<T> {
  return stage((out) => {
    const inlets = { main: new Inlet(0), other: new Inlet() };
    let isOpen = false;
    let hasStarted = false;
    const error = (failure: Throwable): void => {
      inlets.main.cancel();
      if (hasStarted) inlets.other.cancel();
      out.error(failure);
    };
    const fire = (): void => {
      isOpen = true;
      inlets.other.forget();
    };
    onTrigger(out, trigger, inlets.other, { fire, error });
    afterwards(() => (hasStarted = true));
    alongside(
      out,
      source,
      inlets,
      (value) => (isOpen ? out.next(value) : inlets.main.request(1)),
      error,
    );
  });
}

export function distinct<T, K>(source: Stage<T>, keyOf: Mapper<T, K>): Stage<T> {
  return operator(source, (out, upstream) => {
    const seen = new ValueSet<K>();
    return {
      next(value) {
        const onKey = (key: K): void => {
          if (seen.has(key)) return upstream.request(1);
          seen.add(key);
          out.next(value);
        };
        const ifNull = "The distinct extractor returned a null value.";
        out.compute(() => keyOf(value), ifNull, onKey, upstream.fail);
      },
    };
  });
}

export function distinctUntilChanged<T, K>(
  source: Stage<T>,
  keyOf: Mapper<T, K>,
  areSame: Combiner<K, K, boolean>,
): Stage<T> {
  return operator(source, (out, upstream) => {
    let last: K | undefined;
    return {
      next(value) {
        const onKey = (key: K): void => {
          const onCompared = (isRepeat: boolean): void => {
            if (isRepeat) return upstream.request(1);
            last = key;
            out.next(value);
          };
          out.call(() => last !== undefined && areSame(last, key), onCompared, upstream.fail);
        };
        const ifNull = "The distinct extractor returned a null value.";
        out.compute(() => keyOf(value), ifNull, onKey, upstream.fail);
      },
    };
  });
}
