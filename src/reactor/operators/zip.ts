/* Operators that combine values from several sources that may each have many. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { loop } from "../../simulation/blocking.ts";
import type { Combiner, Mapper } from "../callbacks.ts";
import { Inlet } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import { operator } from "../core/operator.ts";
import { Queue } from "../core/queue.ts";
import { type Stage, stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";
import { Feed } from "./flat-map.ts";
import { alongside } from "./take.ts";

const NULL_ZIP = "The zipper returned a null value";

/** Subscribes to each source in turn, for as long as `mayGoOn` says so. */
export function inTurn(
  count: number,
  mayGoOn: () => boolean,
  subscribe: (index: number) => void,
): void {
  let index = 0;
  loop(() => {
    if (index === count || !mayGoOn()) return false;
    subscribe(index++);
    return true;
  });
}

export function zip<R>(
  sources: readonly Stage<unknown>[],
  combine: Mapper<unknown[], R>,
  prefetch: number,
): Stage<R> {
  return stage((out) => {
    const feeds = sources.map(() => new Feed<unknown>(prefetch));
    let requested = 0;
    let isCancelled = false;
    let failure: Throwable | undefined;
    const stop = (): void => {
      drain.stop();
      for (const feed of feeds) feed.cancel();
    };
    const end = (error?: Throwable): void => {
      stop();
      out.end(error);
    };
    function* emitRows(): Steps {
      const allowance = requested;
      let count = 0;
      for (; !drain.isStopped; count++) {
        if (failure || feeds.some((feed) => feed.isSpent)) return end(failure);
        if (count === allowance || feeds.some((feed) => feed.queue.isEmpty)) break;
        const row = feeds.map((feed) => feed.queue.shift());
        out.compute(
          () => combine(row),
          NULL_ZIP,
          (result) => out.next(result),
          end,
        );
        yield;
      }
      requested -= count;
      if (count > 0) for (const feed of feeds) feed.consumed(count);
    }
    const drain: Drain = new Drain(emitRows);
    const subscribe = (index: number): void => {
      const feed = feeds[index];
      const complete = (): void => {
        feed.isDone = true;
        drain.run();
      };
      const next = (value: unknown): void => {
        feed.queue.push(value);
        drain.run();
      };
      const error = (thrown: Throwable): void => {
        if (out.isDone) return out.error(thrown);
        failure = combineErrors(failure, thrown);
        complete();
      };
      out.consume(sources[index], feed, { next, error, complete });
    };
    if (sources.length === 0) return out.complete();
    out.open({
      request(n) {
        requested += n;
        drain.run();
      },
      cancel() {
        isCancelled = true;
        stop();
      },
    });
    inTurn(sources.length, () => !isCancelled && !failure, subscribe);
  });
}

export function zipWithIterable<T, U, R>(
  source: Stage<T>,
  others: Iterable<U>,
  combine: Combiner<T, U, R>,
): Stage<R> {
  return stage((outer) => {
    const iterator = others[Symbol.iterator]();
    let upcoming = iterator.next();
    if (upcoming.done) return outer.complete();
    const zipped = operator<T, R>(source, (out, upstream) => ({
      next(value) {
        const other = upcoming.value as U;
        upcoming = iterator.next();
        const isLast = upcoming.done;
        const emit = (result: R): void => {
          out.next(result);
          if (!isLast) return;
          upstream.cancel();
          out.complete();
        };
        out.compute(() => combine(value, other), NULL_ZIP, emit, upstream.fail);
      },
    }));
    outer.forward(zipped);
  });
}

export function combineLatest<R>(
  sources: readonly Stage<unknown>[],
  combine: Mapper<unknown[], R>,
  prefetch: number,
): Stage<R> {
  return stage((out) => {
    const inlets = sources.map(() => new Inlet(prefetch));
    const latest: unknown[] = sources.map(() => undefined);
    const rows = new Queue<{ values: unknown[]; origin: Inlet }>();
    let running = sources.length;
    let requested = 0;
    let failure: Throwable | undefined;
    const stop = (): void => {
      drain.stop();
      for (const inlet of inlets) inlet.cancel();
    };
    const end = (error?: Throwable): void => {
      stop();
      out.end(error);
    };
    function* emitRows(): Steps {
      while (!drain.isStopped) {
        if (failure || (running <= 0 && rows.isEmpty)) return end(failure);
        if (requested === 0 || rows.isEmpty) return;
        const { values, origin } = rows.shift()!;
        requested--;
        out.compute(
          () => combine(values),
          "Combiner returned null",
          (row) => out.next(row),
          end,
        );
        origin.consumed();
        yield;
      }
    }
    const drain: Drain = new Drain(emitRows);
    const subscribe = (index: number): void =>
      out.consume(sources[index], inlets[index], {
        next(value) {
          latest[index] = value;
          if (latest.includes(undefined)) return inlets[index].consumed();
          rows.push({ values: [...latest], origin: inlets[index] });
          drain.run();
        },
        error(error) {
          failure = combineErrors(failure, error);
          drain.run();
        },
        complete() {
          running = latest[index] === undefined ? 0 : running - 1;
          drain.run();
        },
      });
    if (sources.length === 0) return out.complete();
    const request = (n: number): void => {
      requested += n;
      drain.run();
    };
    out.open({ request, cancel: stop });
    inTurn(sources.length, () => !drain.isStopped && running > 0 && !failure, subscribe);
  });
}

export function withLatestFrom<T, U, R>(
  source: Stage<T>,
  other: Stage<U>,
  combine: Combiner<T, U, R>,
): Stage<R> {
  return stage((out) => {
    const inlets = { main: new Inlet(0), other: new Inlet() };
    let latest: U | undefined;
    const end = (error?: Throwable): void => {
      inlets.main.cancel();
      out.end(error);
    };
    const fail = (error: Throwable): void => {
      inlets.main.cancel();
      inlets.other.cancel();
      out.error(error);
    };
    out.consume(other, inlets.other, {
      next: (value) => (latest = value),
      error: end,
      complete: () => latest === undefined && end(),
    });
    alongside(out, source, inlets, (value) => {
      if (latest === undefined) return inlets.main.request(1);
      const ifNull = "The combiner returned a null value";
      out.compute(
        () => combine(value, latest!),
        ifNull,
        (result) => out.next(result),
        fail,
      );
    });
  });
}
