/* What to do with the values that a source emits faster than they are requested. */
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Consumer } from "../callbacks.ts";
import { Backlog } from "../core/backlog.ts";
import { Constant } from "../core/constant.ts";
import { dropError } from "../core/guard.ts";
import { type Behaviour, operator, type Upstream } from "../core/operator.ts";
import type { Stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import type { Scheduler } from "../schedulers.ts";

/** What `onBackpressureBuffer` does with a value when its buffer is full. */
export class BufferOverflowStrategy extends Constant {
  /** Fails, once the buffer has been emptied. */
  static readonly ERROR: BufferOverflowStrategy = new BufferOverflowStrategy("ERROR");
  /** Drops the new value. */
  static readonly DROP_LATEST: BufferOverflowStrategy = new BufferOverflowStrategy("DROP_LATEST");
  /** Drops the value that has waited longest. */
  static readonly DROP_OLDEST: BufferOverflowStrategy = new BufferOverflowStrategy("DROP_OLDEST");
}

/** Requests everything from the source, and meets demand from a backlog. */
function absorbing<T>(backlog: Backlog<T>, upstream: Upstream): Omit<Behaviour<T>, "next"> {
  return {
    opened: () => upstream.request(Infinity),
    request: (n) => backlog.request(n),
    cancel() {
      if (backlog.isCancelled) return;
      backlog.cancel();
      upstream.cancel();
    },
    error: backlog.end,
    complete: backlog.end,
  };
}

export interface Overflow<T> {
  capacity: number;
  strategy?: BufferOverflowStrategy;
  onOverflow?: Consumer<T>;
}

export function onBackpressureBuffer<T>(source: Stage<T>, overflow: Overflow<T>): Stage<T> {
  const { capacity, strategy, onOverflow } = overflow;
  const mustFail = !strategy || strategy === BufferOverflowStrategy.ERROR;
  return operator(source, (out, upstream) => {
    const backlog = new Backlog<T>({
      errorFirst: !mustFail && !onOverflow,
      afterInterruption: upstream.cancel,
    }).attach(out);
    const fail = (error: Throwable): void => {
      if (strategy) upstream.cancel();
      backlog.end(error);
    };
    return {
      ...absorbing(backlog, upstream),
      next(value) {
        if (backlog.ending || backlog.queue.size < capacity) return backlog.push(value);
        const dropsOldest = strategy === BufferOverflowStrategy.DROP_OLDEST;
        const dropped = dropsOldest ? backlog.queue.shift()! : value;
        if (dropsOldest) backlog.queue.push(value);
        out.drop(dropped);
        if (!strategy) upstream.cancel();
        out.call(
          () => onOverflow?.(dropped),
          () => mustFail && fail(Exceptions.failWithOverflow()),
          fail,
        );
      },
    };
  });
}

/** Values are also evicted once they have waited for `millis`. */
export function onBackpressureBufferFor<T>(
  source: Stage<T>,
  { capacity, onOverflow }: Overflow<T>,
  millis: number,
  scheduler: Scheduler,
): Stage<T> {
  return operator(source, (out, upstream) => {
    const worker = scheduler.worker(upstream.fail);
    const backlog = new Backlog<T>({ afterEnd: () => worker.dispose() }).attach(out);
    let received = 0;
    const evict = (value: T): void => {
      out.drop(value);
      out.call(
        () => onOverflow?.(value),
        () => {},
        dropError,
      );
    };
    return {
      ...absorbing(backlog, upstream),
      cancel() {
        const waiting = backlog.queue.clear();
        backlog.cancel();
        upstream.cancel();
        worker.dispose();
        waiting.forEach(evict);
      },
      next(value) {
        if (backlog.queue.size === capacity) evict(backlog.queue.shift()!);
        const position = received++;
        worker.schedule(() => {
          if (received - backlog.queue.size <= position) evict(backlog.queue.shift()!);
          backlog.request(0);
        }, millis);
        backlog.push(value);
      },
    };
  });
}

export function onBackpressureLatest<T>(source: Stage<T>): Stage<T> {
  return operator(source, (out, upstream) => {
    const backlog = new Backlog<T>({ errorFirst: true }).attach(out);
    return {
      ...absorbing(backlog, upstream),
      next(value) {
        for (const older of backlog.queue.clear()) out.drop(older);
        backlog.push(value);
      },
    };
  });
}

export function onBackpressureDrop<T>(source: Stage<T>, onDrop: Consumer<T>): Stage<T> {
  return operator(source, (out, upstream) => {
    let requested = 0;
    return {
      opened: () => upstream.request(Infinity),
      request: (n) => (requested += n),
      next(value) {
        if (requested > 0) {
          requested--;
          return out.next(value);
        }
        out.drop(value);
        out.call(
          () => onDrop(value),
          () => {},
          upstream.fail,
        );
      },
    };
  });
}
