/* Operators that split a source into inner publishers. `wrap` makes the Flux that is emitted. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { HashMap } from "../../jdk/maps.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Mapper } from "../callbacks.ts";
import { Backlog } from "../core/backlog.ts";
import { Inlet, orUnbounded } from "../core/demand.ts";
import { Drain } from "../core/drain.ts";
import { operator } from "../core/operator.ts";
import { Queue } from "../core/queue.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions, fromSource } from "../exceptions.ts";
import { Unicast } from "../hot/unicast.ts";
import { batchDemand, NO_DEMAND_FOR_BUFFER } from "./buffer.ts";

/** The source is cancelled only when the subscriber and every open window have let go of it. */
class Holders {
  isCancelled = false;
  private count = 1;

  constructor(private readonly cancelSource: () => void) {}

  open<T>(): Unicast<T> {
    this.count++;
    return new Unicast<T>({ onClose: () => this.release() });
  }

  cancel(): void {
    if (this.isCancelled) return;
    this.isCancelled = true;
    this.release();
  }

  private release(): void {
    if (--this.count === 0) this.cancelSource();
  }
}

export function window<T, W>(
  source: Stage<T>,
  size: number,
  skip: number,
  wrap: (window: Stage<T>) => W,
): Stage<W> {
  return operator(source, (out, upstream) => {
    const holders = new Holders(upstream.cancel);
    const amountFor = batchDemand(size, skip);
    const open: { window: Unicast<T>; remaining: number }[] = [];
    // Only overlapping windows can open without having been requested.
    const unrequested = skip < size ? new Backlog<W>({ errorFirst: true }).attach(out) : undefined;
    let index = 0;
    const end = (error?: Throwable): void => {
      if (unrequested) unrequested.ending = { error };
      for (const { window } of open.splice(0)) window.end(error && fromSource(error));
      (unrequested ?? out).end(error);
    };
    const deliver = (value: T): void => {
      for (const each of open) {
        each.remaining--;
        each.window.backlog.push(value);
      }
      afterwards(() => open[0]?.remaining === 0 && open.shift()!.window.end());
    };
    return {
      request(n) {
        if (unrequested) unrequested.outstanding += n;
        upstream.request(amountFor(n));
        unrequested?.request(0);
      },
      cancel() {
        unrequested?.cancel();
        holders.cancel();
      },
      next(value) {
        if (index++ % skip === 0 && !holders.isCancelled) {
          const window = holders.open<T>();
          open.push({ window, remaining: size });
          if (unrequested) unrequested.push(wrap(window.stage));
          else out.next(wrap(window.stage));
        }
        afterwards(() => deliver(value));
      },
      error: end,
      complete: end,
    };
  });
}

export function windowBetween<T, W>(
  source: Stage<T>,
  boundaries: Stage<unknown>,
  wrap: (window: Stage<T>) => W,
): Stage<W> {
  return stage((out) => {
    const main = new Inlet();
    const other = new Inlet();
    const cancelBoth = (): void => {
      main.cancel();
      other.cancel();
    };
    const holders = new Holders(cancelBoth);
    // Both sources may signal at once, from two threads.
    const tasks = new Queue<() => void>();
    const drain = new Drain(function* () {
      for (; !tasks.isEmpty; yield) tasks.shift()!();
    });
    const inTurn = (task: () => void): void => {
      tasks.push(task);
      drain.run();
    };
    let requested = 0;
    let current: Unicast<T> | undefined;
    const openWindow = (overflow: string): void => {
      if (requested-- > 0) return out.next(wrap((current = holders.open<T>()).stage));
      cancelBoth();
      out.error(Exceptions.failWithOverflow(overflow));
    };
    const cut = (): void => {
      current?.end();
      afterwards(
        () =>
          holders.isCancelled || openWindow("Could not create new window due to lack of requests"),
      );
    };
    const endAfter =
      (rest: Inlet) =>
      (error?: Throwable): void => {
        rest.cancel();
        inTurn(() => {
          current?.end(error && fromSource(error));
          out.end(error);
        });
      };
    out.open({ request: (n) => (requested += n), cancel: () => holders.cancel() });
    afterwards(() => {
      openWindow(NO_DEMAND_FOR_BUFFER);
      if (!current) return;
      out.consume(boundaries, other, {
        next: () => inTurn(cut),
        error: endAfter(main),
        complete: endAfter(main),
      });
      const next = (value: T): void => inTurn(() => current?.backlog.push(value));
      out.consume(source, main, { next, error: endAfter(other), complete: endAfter(other) });
    });
  });
}

export interface Grouping<T, Key, V, G> {
  keyOf: Mapper<T, Key>;
  valueOf: Mapper<T, V>;
  prefetch: number;
  wrap: (key: Key, group: Stage<V>) => G;
}

/** All groups share one prefetch, so groups that nobody reads can stall the rest. */
export function groupBy<T, Key, V, G>(
  source: Stage<T>,
  grouping: Grouping<T, Key, V, G>,
): Stage<G> {
  const { keyOf, valueOf, wrap } = grouping;
  const prefetch = orUnbounded(grouping.prefetch);
  return operator(source, (out, upstream) => {
    const groups = new HashMap<Key, Unicast<V>>();
    const unannounced = new Queue<Unicast<V>>();
    const announcements = new Backlog<G>({
      errorFirst: true,
      afterBatch: upstream.request,
      afterInterruption: upstream.request,
    }).attach(out);
    let hasFailed = false;
    const onClose = (key: Key): void => {
      if (hasFailed) return;
      groups.delete(key);
      const holders = groups.size + (announcements.isCancelled ? 0 : 1);
      if (holders === 0) upstream.cancel();
      if (holders === 1) upstream.request(prefetch);
    };
    const open = (key: Key, first: V): void => {
      // The first value is paid for by the group's announcement.
      let paid = 1;
      const group: Unicast<V> = new Unicast({
        refusal: "GroupedFlux allows only one Subscriber",
        onClose: () => onClose(key),
        afterBatch(count) {
          if (!group.isClosed && count > paid) upstream.request(count - paid);
          paid = 0;
        },
      });
      group.backlog.queue.push(first);
      groups.set(key, group);
      while (unannounced.size > announcements.queue.size) unannounced.shift();
      unannounced.push(group);
      announcements.push(wrap(key, group.stage));
    };
    const end = (error?: Throwable): void => {
      hasFailed = error !== undefined;
      for (const group of groups.values()) group.end(error);
      announcements.end(error);
    };
    const fail = (error: Throwable): void => {
      upstream.cancel();
      end(error);
    };
    const route = (key: Key, value: V): void => {
      const group = groups.get(key);
      if (group) group.backlog.push(value);
      else if (!announcements.isCancelled) open(key, value);
    };
    return {
      opened: () => upstream.request(prefetch),
      request: (n) => announcements.request(n),
      cancel() {
        if (announcements.isCancelled) return;
        const waiting = unannounced.clear();
        const unwanted = waiting.slice(waiting.length - announcements.queue.size);
        announcements.cancel();
        if (groups.size === 0 && !hasFailed) upstream.cancel();
        for (const group of unwanted) group.cancel();
      },
      next(element) {
        const onKey = (key: Key): void =>
          out.compute(
            () => valueOf(element),
            "The valueSelector returned a null value",
            (value) => route(key, value),
            fail,
          );
        out.compute(() => keyOf(element), "The keySelector returned a null value", onKey, fail);
      },
      error: end,
      complete: end,
    };
  });
}
