import { map as rxMap } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Deferred, Inlet, Pending } from "../core/demand.ts";
import { dropError } from "../core/guard.ts";
import { operator, piped } from "../core/operator.ts";
import type { Outlet } from "../core/outlet.ts";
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
