import type { Throwable } from "../../jdk/exceptions.ts";
import { Arbiter } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import type { Inner } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import { type Stage, stage } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";
import { Feed } from "./flat-map.ts";

const NULL_BRANCH = "The expander returned a null Publisher";

export function expand<T>(source: Stage<T>, expander: (value: T) => Inner<T>): Stage<T> {
  return stage((out) => {
    const arbiter = new Arbiter();
    const waiting = new Queue<Stage<T>>();
    const end = (error?: Throwable): void => {
      arbiter.forget();
      out.end(error);
    };
    const fail = (error: Throwable): void => {
      arbiter.cancel();
      out.error(error);
    };
    const next = (value: T): void => {
      arbiter.produced();
      out.next(value);
      out.derive(
        () => expander(value),
        NULL_BRANCH,
        (branch) => waiting.push(branch),
        fail,
      );
    };
    const advance: Drain = new Drain(() => {
      if (arbiter.isCancelled) return;
      if (waiting.isEmpty) return end();
      const receiver = { open: arbiter.open, next, error: end, complete: advance.run };
      out.subscribeTo(waiting.shift()!, receiver);
    });
    waiting.push(source);
    out.open(arbiter);
    advance.run();
  });
}

/** Errors wait until every branch has ended. */
export function expandDeep<T>(source: Stage<T>, expander: (value: T) => Inner<T>): Stage<T> {
  return stage((out) => {
    const path: Feed<T>[] = [];
    let isStarted = false;
    let requested = 0;
    let failure: Throwable | undefined;
    const close = (feed: Feed<T>, error?: Throwable): void => {
      if (error) failure = combineErrors(failure, error);
      feed.isDone = true;
      drain.run();
    };
    const descend = (branch: Stage<T>): void => {
      if (drain.isStopped) return;
      const feed = new Feed<T>(1);
      path.push(feed);
      const next = (value: T): void => {
        feed.queue.push(value);
        drain.run();
      };
      out.consume(branch, feed, {
        next,
        error: (error) => close(feed, error),
        complete: () => close(feed),
      });
    };
    function* walk(): Steps {
      if (!isStarted) descend(source);
      isStarted = true;
      yield;
      while (!drain.isStopped) {
        const feed = path.at(-1)!;
        if (feed.isSpent) {
          path.pop();
          if (path.length > 0) path.at(-1)!.request(1);
          else {
            drain.stop();
            out.end(failure);
          }
        } else if (requested > 0 && !feed.queue.isEmpty) {
          const value = feed.queue.shift()!;
          requested--;
          out.next(value);
          out.derive(
            () => expander(value),
            NULL_BRANCH,
            descend,
            (error) => {
              feed.cancel();
              close(feed, error);
            },
          );
        } else return;
        yield;
      }
    }
    const drain: Drain = new Drain(walk);
    out.open({
      request(n) {
        requested += n;
        drain.run();
      },
      cancel() {
        drain.stop();
        const current = path.slice(-1);
        for (const feed of [...path.slice(0, -1).reverse(), ...current]) feed.cancel();
      },
    });
  });
}
