import type { Throwable } from "../../jdk/exceptions.ts";
import { orUnbounded } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import { operator } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import type { Stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";
import { skipOrFail } from "./continuing.ts";
import { Feed, type MergeOptions } from "./flat-map.ts";

/** Runs inner publishers together, and emits their values in the order of the source. */
export function mergeSequential<T, R>(
  source: Stage<T>,
  mapper: (value: T) => Inner<R>,
  { concurrency, prefetch, delayError }: MergeOptions,
): Stage<R> {
  return operator(source, (out, upstream) => {
    const feeds = new Queue<Feed<R>>();
    let requested = 0;
    let failure: Throwable | undefined;
    let isSourceDone = false;
    let isCancelled = false;
    const end = (error?: Throwable): void => {
      if (error) failure = combineErrors(failure, error);
      isSourceDone = true;
      drain.run();
    };
    function* emit(): Steps {
      for (;;) {
        const feed = feeds.peek();
        if (isCancelled || (failure && !delayError) || (isSourceDone && !feed)) {
          drain.stop();
          for (const each of feeds.clear()) each.cancel();
          return isCancelled ? undefined : out.end(failure);
        }
        if (feed?.isSpent) {
          feeds.shift();
          upstream.request(1);
        } else if (feed && !feed.queue.isEmpty && requested > 0) {
          requested--;
          out.next(feed.queue.shift()!);
          feed.consumed();
        } else return;
        yield;
      }
    }
    const drain: Drain = new Drain(emit);
    const follow = (inner: Stage<R>): void => {
      if (isCancelled) return;
      const feed = new Feed<R>(prefetch);
      const complete = (): void => {
        feed.isDone = true;
        drain.run();
      };
      const fail = (error: Throwable): void => {
        failure = combineErrors(failure, error);
        if (!delayError) upstream.cancel();
        complete();
      };
      feeds.push(feed);
      out.consume(inner, feed, {
        next(value) {
          feed.queue.push(value);
          drain.run();
        },
        error: (error) => skipOrFail(out, { error, value: null }, complete, fail),
        complete,
      });
    };
    const abandon = (error: Throwable): void => {
      upstream.cancel();
      end(error);
    };
    return {
      opened: () => upstream.request(orUnbounded(concurrency)),
      request(n) {
        requested += n;
        drain.run();
      },
      cancel() {
        if (isCancelled) return;
        isCancelled = true;
        upstream.cancel();
        drain.run();
      },
      next: (value) => out.derive(() => mapper(value), "publisher", follow, abandon),
      error: end,
      complete: end,
    };
  });
}
