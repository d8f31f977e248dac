import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Timer } from "../../simulation/clock.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";
import { Backlog } from "../core/backlog.ts";
import { Inlet, orUnbounded, refillPoint } from "../core/demand.ts";
import { operator } from "../core/operator.ts";
import { type Stage, stage, type Subscription } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { Scheduler } from "../schedulers.ts";

export function subscribeOn<T>(
  source: Stage<T>,
  scheduler: Scheduler,
  movesRequests = true,
): Stage<T> {
  return stage((out) => {
    const worker = scheduler.worker(out.error);
    const inlet = new Inlet(0);
    let home: SimulatedThread | undefined;
    let isOpen = false;
    let saved = 0;
    const request = (n: number): void => {
      if (!isOpen) saved += n;
      else if (!movesRequests || world().thread === home) inlet.request(n);
      else worker.schedule(() => inlet.request(n));
    };
    const end = (error?: Throwable): void => {
      // Reactor calls a callable itself here, and unwraps what it throws.
      out.end(error && source.shortcut === "callable" ? Exceptions.unwrap(error) : error);
      worker.dispose();
    };
    const open = (subscription: Subscription): void => {
      isOpen = true;
      inlet.open(subscription);
      if (saved > 0) request(saved);
    };
    out.open({
      request,
      cancel() {
        inlet.cancel();
        worker.dispose();
      },
    });
    afterwards(() =>
      worker.schedule(() => {
        home = world().thread;
        out.forward(source, { open, error: end, complete: end });
      }),
    );
  });
}

export interface Handover {
  prefetch: number;
  /** How many values are passed on before as many are requested. */
  lowTide?: number;
  delayError?: boolean;
}

/** With the immediate scheduler, this is `limitRate`. */
export function publishOn<T>(source: Stage<T>, scheduler: Scheduler, handover: Handover): Stage<T> {
  if (source.shortcut) return subscribeOn(source, scheduler);
  const { prefetch, lowTide = prefetch, delayError = true } = handover;
  const refillAt = lowTide <= 0 ? prefetch : lowTide >= prefetch ? refillPoint(prefetch) : lowTide;
  return operator(source, (out, upstream) => {
    const worker = scheduler.worker(upstream.fail);
    const inlet = new Inlet(prefetch, orUnbounded(prefetch) === Infinity ? Infinity : refillAt);
    const backlog = new Backlog<T>({
      errorFirst: !delayError,
      launch: (emit) => worker.schedule(emit),
      afterValue: () => inlet.consumed(),
      afterEnd: () => worker.dispose(),
    }).attach(out);
    return {
      opened: () => inlet.open(upstream),
      next: backlog.push,
      error: backlog.end,
      complete: backlog.end,
      request: (n) => backlog.request(n),
      cancel() {
        if (backlog.isCancelled) return;
        backlog.cancel();
        upstream.cancel();
        worker.dispose();
      },
    };
  });
}

/** A Mono has one thing to hand over, so it needs no queue and no prefetch. */
export function publishResultOn<T>(source: Stage<T>, scheduler: Scheduler): Stage<T> {
  if (source.shortcut) return subscribeOn(source, scheduler);
  return operator(source, (out, upstream) => {
    let timer: Timer | undefined;
    let isSettled = false;
    const handOver = (signal: () => void): void => {
      if (isSettled) return;
      isSettled = true;
      timer = scheduler.once(signal, upstream.fail);
    };
    return {
      next: (value) => handOver(() => out.completeWith(value)),
      error: (error) => handOver(() => out.error(error)),
      complete: () => handOver(out.complete),
      cancel() {
        isSettled = true;
        timer?.cancel();
        upstream.cancel();
      },
    };
  });
}

export function cancelOn<T>(source: Stage<T>, scheduler: Scheduler): Stage<T> {
  return operator(source, (out, upstream) => {
    let timer: Timer | undefined;
    return {
      next: (value) => out.next(value),
      cancel: () => (timer ??= scheduler.once(upstream.cancel, upstream.fail)),
    };
  });
}

/** For a stage that two threads emit from: a signal waits while another is being handled. */
export function serialized<T>(source: Stage<T>): Stage<T> {
  return operator(source, (out, upstream) => {
    const backlog = new Backlog<T>({ errorFirst: true }).attach(out);
    backlog.request(Infinity);
    const cancel = (): void => {
      backlog.cancel();
      upstream.cancel();
    };
    return { next: backlog.push, error: backlog.end, complete: backlog.end, cancel };
  });
}
