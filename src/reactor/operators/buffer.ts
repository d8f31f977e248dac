/* Operators that gather values into lists. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Predicate } from "../callbacks.ts";
import { Backlog } from "../core/backlog.ts";
import { Inlet, orUnbounded } from "../core/demand.ts";
import { operator } from "../core/operator.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { Scheduler } from "../schedulers.ts";
import { NO_TIMER } from "../scheduling/worker.ts";
import { serialized } from "./threads.ts";

export const NO_DEMAND_FOR_BUFFER = "Could not emit buffer due to lack of requests";

/** Turns requests for batches of `size`, one every `skip` values, into requests for values. */
export function batchDemand(size: number, skip: number): (batches: number) => number {
  let isFirst = true;
  return (batches) => {
    const amount = isFirst ? size + skip * (batches - 1) : skip * batches;
    isFirst = false;
    return amount;
  };
}

export function buffer<T>(source: Stage<T>, size: number, skip: number): Stage<T[]> {
  return operator(source, (out, upstream) => {
    // Overlapping buffers that are left at the end may outnumber the demand.
    const leftovers = new Backlog<T[]>();
    const { queue: open } = leftovers;
    const amountFor = batchDemand(size, skip);
    let index = 0;
    return {
      request(n) {
        const { isStarved } = leftovers;
        leftovers.request(n);
        if (!isStarved) upstream.request(amountFor(n));
      },
      cancel() {
        upstream.cancel();
        if (skip < size) leftovers.cancel();
      },
      next(value) {
        if (index++ % skip === 0) open.push([]);
        for (let each = 0; each < open.size; each++) open.peek(each)!.push(value);
        if (open.peek()?.length !== size) return;
        leftovers.outstanding--;
        out.next(open.shift()!);
      },
      complete: () => leftovers.attach(out).end(),
    };
  });
}

/** Where a list ends: `after` or `before` a value that passes the test, or `at` one that fails it. */
export type Cut = "after" | "before" | "at";

export function bufferUntil<T>(source: Stage<T>, test: Predicate<T>, cut: Cut): Stage<T[]> {
  return operator(source, (out, upstream) => {
    const last = new Backlog<T[]>();
    let values: T[] = [];
    let awaited = 0;
    const flush = (): void => {
      const full = values;
      if (full.length === 0) return;
      values = [];
      if (last.outstanding-- > 0) out.next(full);
      else upstream.fail(Exceptions.failWithOverflow(NO_DEMAND_FOR_BUFFER));
    };
    const request = (n: number): void => {
      awaited += n;
      if (!last.isCancelled) upstream.request(n);
    };
    return {
      request(n) {
        const { isStarved } = last;
        last.request(n);
        if (!isStarved || n === Infinity) request(n);
      },
      cancel() {
        if (last.isCancelled) return;
        last.cancel();
        upstream.cancel();
      },
      next(value) {
        const onResult = (result: boolean): void => {
          const isCut = cut === "at" ? !result : result;
          if (!isCut || cut === "after") values.push(value);
          if (isCut) flush();
          if (isCut && cut === "before") values.push(value);
          awaited--;
          afterwards(() => awaited === 0 && last.outstanding > 0 && request(1));
        };
        out.call(() => test(value), onResult, upstream.fail);
      },
      complete() {
        if (values.length > 0) last.push(values);
        last.attach(out).end();
      },
    };
  });
}

export function bufferBetween<T>(source: Stage<T>, boundaries: Stage<unknown>): Stage<T[]> {
  const buffers = stage<T[]>((out) => {
    const main = new Inlet();
    const other = new Inlet();
    let values: T[] = [];
    let requested = 0;
    const cancel = (): void => {
      main.cancel();
      other.cancel();
    };
    const flush = (): void => {
      const full = values;
      if (full.length === 0) return;
      values = [];
      if (requested-- > 0) return out.next(full);
      cancel();
      out.error(Exceptions.failWithOverflow());
    };
    const endBy =
      (stop: () => void) =>
      (error?: Throwable): void => {
        if (main.isCancelled) return;
        stop();
        if (!error) flush();
        out.end(error);
      };
    const endOfOther = endBy(() => main.cancel());
    const endOfMain = endBy(cancel);
    out.open({ request: (n) => (requested += n), cancel });
    out.consume(boundaries, other, { next: flush, error: endOfOther, complete: endOfOther });
    out.consume(source, main, {
      next: (value) => values.push(value),
      error: endOfMain,
      complete: endOfMain,
    });
  });
  return serialized(buffers);
}

export function bufferTimeout<T>(
  source: Stage<T>,
  size: number,
  millis: number,
  scheduler: Scheduler,
): Stage<T[]> {
  const buffers = operator<T, T[]>(source, (out, upstream) => {
    const worker = scheduler.worker(upstream.fail);
    let timer = NO_TIMER;
    let values: T[] = [];
    let requested = 0;
    let awaited = 0;
    let isOver = false;
    const stop = (): boolean => {
      const wasRunning = !isOver;
      isOver = true;
      worker.dispose();
      return wasRunning;
    };
    const cancel = (): unknown => stop() && upstream.cancel();
    const flush = (): void => {
      const full = values;
      if (full.length === 0) return;
      values = [];
      if (requested-- > 0) return out.next(full);
      cancel();
      out.error(Exceptions.failWithOverflow(NO_DEMAND_FOR_BUFFER));
    };
    return {
      cancel,
      request(n) {
        requested += n;
        // Reactor counts down even from unbounded demand, and tops it up again.
        const wanted = Math.min(requested * orUnbounded(size), Number.MAX_SAFE_INTEGER);
        const isUnbounded = n === Infinity || orUnbounded(size) === Infinity;
        const amount = isUnbounded ? Infinity : wanted - awaited;
        if (isOver || amount <= 0) return;
        awaited = wanted;
        upstream.request(amount);
      },
      next(value) {
        awaited--;
        if (values.push(value) === 1) timer = worker.schedule(flush, millis);
        if (values.length < size) return;
        timer.cancel();
        flush();
      },
      error: (error) => stop() && out.error(error),
      complete() {
        if (!stop()) return;
        flush();
        out.complete();
      },
    };
  });
  return serialized(buffers);
}
