import { map as rxMap } from "rxjs";
import { type Throwable, TimeoutException } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Arbiter, Deferred, Inlet, NO_SUBSCRIPTION, Pending } from "../core/demand.ts";
import { dropError } from "../core/guard.ts";
import { operator, piped } from "../core/operator.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { Scheduler } from "../schedulers.ts";
import { NO_TIMER } from "../scheduling/worker.ts";
import { Tuple, type Tuple2 } from "../tuples.ts";

export function delay(millis: number, scheduler: Scheduler): Stage<number> {
  return stage((out) => {
    const pending = new Pending(out);
    let timer = NO_TIMER;
    let hasFired = false;
    const fire = (): void => {
      hasFired = true;
      pending.resolve(0);
    };
    out.open({
      request: () => pending.request(),
      cancel() {
        pending.cancel();
        if (!hasFired) timer.cancel();
      },
    });
    afterwards(() => {
      timer = scheduler.once(fire, out.error, millis);
      if (pending.isCancelled) timer.cancel();
    });
  });
}

export function interval(first: number, period: number, scheduler: Scheduler): Stage<number> {
  return stage((out) => {
    const worker = scheduler.worker(out.error);
    let requested = 0;
    let count = 0;
    let due = 0;
    const tick = (): void => {
      if (count >= requested) {
        worker.dispose();
        const why =
          "interval doesn't support small downstream requests that replenish slower than the ticks";
        const message = `Could not emit tick ${count} due to lack of requests (${why})`;
        return out.error(Exceptions.failWithOverflow(message));
      }
      out.next(count++);
      // Ticks keep to their rate, so those that a blocked thread missed follow at once.
      afterwards(() => worker.schedule(tick, Math.max((due += period) - scheduler.time, 0)));
    };
    out.open({ request: (n) => (requested += n), cancel: () => worker.dispose() });
    afterwards(() => {
      due = scheduler.time + first;
      worker.schedule(tick, first);
    });
  });
}

export function delayElement<T>(source: Stage<T>, millis: number, scheduler: Scheduler): Stage<T> {
  return operator(source, (out, upstream) => {
    let state: "waiting" | "delaying" | "over" = "waiting";
    let timer = NO_TIMER;
    let hasValue = false;
    return {
      next(value) {
        hasValue = true;
        if (state !== "waiting") return;
        state = "delaying";
        const emit = (): void => {
          state = "over";
          out.completeWith(value);
        };
        timer = scheduler.once(emit, upstream.fail, millis);
      },
      complete: () => hasValue || out.complete(),
      cancel() {
        if (state === "waiting") upstream.cancel();
        if (state === "delaying") timer.cancel();
        state = "over";
      },
    };
  });
}

export function delaySequence<T>(source: Stage<T>, millis: number, scheduler: Scheduler): Stage<T> {
  return operator(source, (out, upstream) => {
    const worker = scheduler.worker(upstream.fail);
    let delayed = 0;
    const end = (error?: Throwable): void => {
      const finish = (): void => {
        out.end(error);
        worker.dispose();
      };
      if (delayed === 0) finish();
      else worker.schedule(finish, millis);
    };
    return {
      next(value) {
        delayed++;
        worker.schedule(() => {
          delayed--;
          out.next(value);
        }, millis);
      },
      error: end,
      complete: end,
      cancel() {
        upstream.cancel();
        worker.dispose();
      },
    };
  });
}

/** Calls `then` at a trigger's first value or its completion. A value also cancels it. */
export function onTrigger<T>(
  out: Outlet<T>,
  trigger: Stage<unknown>,
  inlet: Inlet,
  handlers: { fire(): void; error(error: Throwable): void },
): void {
  let hasFired = false;
  const fire = (): void => {
    if (hasFired) return;
    hasFired = true;
    afterwards(handlers.fire);
  };
  const next = (): void => {
    inlet.cancel();
    fire();
  };
  const error = (failure: Throwable): void =>
    hasFired ? dropError(failure) : handlers.error(failure);
  out.consume(trigger, inlet, { next, error, complete: fire });
}

export function delaySubscription<T>(source: Stage<T>, trigger: Stage<unknown>): Stage<T> {
  return operator(trigger, (out, upstream) => {
    const deferred = new Deferred();
    let hasFired = false;
    const fire = (): void => {
      if (hasFired) return;
      hasFired = true;
      out.forward(source, { open: deferred.open });
    };
    return {
      opened: () => upstream.request(Infinity),
      request: (n) => deferred.request(n),
      cancel() {
        upstream.cancel();
        deferred.cancel();
      },
      next() {
        if (!hasFired) upstream.cancel();
        fire();
      },
      error: (error) => (hasFired ? dropError(error) : out.error(error)),
      complete: fire,
    };
  });
}

export interface Deadlines<T> {
  first: Stage<unknown>;
  /** The deadline that starts after a value. Without it, only the first value has one. */
  after?: (value: T) => Inner<unknown>;
  /** What to switch to, or else the words for the time that ran out. */
  fallback: Stage<T> | (() => string);
}

export function timeout<T>(source: Stage<T>, { first, after, fallback }: Deadlines<T>): Stage<T> {
  return stage((out) => {
    const arbiter = new Arbiter();
    let deadline = new Inlet();
    let isOver = false;
    const end = (error?: Throwable): void => {
      if (isOver) return error && dropError(error);
      isOver = true;
      deadline.cancel();
      out.end(error);
    };
    const fail = (error: Throwable): void => {
      isOver = true;
      arbiter.cancel();
      out.error(error);
    };
    const expire = (): void => {
      if (typeof fallback === "function") {
        const what = `Did not observe any item or terminal signal within ${fallback()}`;
        return fail(new TimeoutException(`${what} (and no fallback has been configured)`));
      }
      isOver = true;
      out.note("timed out");
      arbiter.release();
      out.forward(fallback, { open: arbiter.open });
    };
    const watch = (trigger: Stage<unknown>, inlet: Inlet): void => {
      const isCurrent = (): boolean => !isOver && inlet === deadline;
      const fire = (): void => afterwards(() => isCurrent() && expire());
      let subscription = NO_SUBSCRIPTION;
      out.subscribeTo(trigger, {
        open: (opened) => inlet.open((subscription = opened)),
        next() {
          subscription.cancel();
          fire();
        },
        error: (error) => isCurrent() && fail(error),
        complete: fire,
      });
    };
    const cancel = (): void => {
      isOver = true;
      deadline.cancel();
      arbiter.cancel();
    };
    out.forward(source, {
      open(subscription) {
        const inlet = deadline;
        arbiter.open(subscription);
        out.open({ request: (n) => arbiter.request(n), cancel });
        watch(first, inlet);
      },
      next(value) {
        if (isOver) return out.drop(value);
        deadline.cancel();
        const inlet = (deadline = new Inlet());
        arbiter.produced();
        out.next(value);
        if (!after) return;
        const start = (trigger: Stage<unknown>): unknown =>
          inlet.isCancelled || watch(trigger, inlet);
        out.derive(() => after(value), "The itemTimeout returned a null Publisher", start, fail);
      },
      error: end,
      complete: end,
    });
  });
}

/** Pairs each value with the ms since the one before or, for the first, since subscribing. */
export function elapsed<T>(source: Stage<T>, clock: Scheduler): Stage<Tuple2<number, T>> {
  return piped(source, (values) => {
    let last = clock.time;
    return values.pipe(
      rxMap((value): Tuple2<number, T> => {
        const gap = clock.time - last;
        last = clock.time;
        return new Tuple([gap, value]);
      }),
    );
  });
}
