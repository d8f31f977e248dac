import { NullPointerException, type Throwable } from "../../jdk/exceptions.ts";
import type { Mapper } from "../callbacks.ts";
import { isIterable } from "../core/arguments.ts";
import { Inlet } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import { operator } from "../core/operator.ts";
import { Queue } from "../core/queue.ts";
import type { Stage } from "../core/stage.ts";
import { skipOrFail } from "./continuing.ts";

/** An error from the source overtakes the elements that wait. */
export function flattenIterable<T, R>(
  source: Stage<T>,
  mapper: Mapper<T, Iterable<R>>,
  prefetch: number,
): Stage<R> {
  return operator(source, (out, upstream) => {
    const inlet = new Inlet(prefetch);
    const waiting = new Queue<T>();
    let current: { iterator: Iterator<R>; element: R } | undefined;
    let requested = 0;
    let isCancelled = false;
    let ending: { error?: Throwable } | undefined;
    const end = (error?: Throwable): void => {
      if (error || !ending) ending = { error };
      drain.run();
    };
    const fail = (error: Throwable): void => {
      upstream.cancel();
      end(error);
    };
    const advance = (iterator: Iterator<R>): void => {
      const step = iterator.next();
      current = step.done ? undefined : { iterator, element: step.value };
      if (step.done) inlet.consumed();
    };
    const unpack = (value: T): void => {
      const onIterable = (elements: Iterable<R>): void => {
        if (isIterable(elements)) advance(elements[Symbol.iterator]());
        else out.refuse("must return a list. For a Mono or a Flux, use flatMap or flatMapMany.");
      };
      const onThrow = (error: Throwable): void => skipOrFail(out, { error, value }, () => {}, fail);
      out.compute(() => mapper(value), "The mapper returned a null Iterable", onIterable, onThrow);
    };
    function* emit(): Steps {
      while (!drain.isStopped) {
        if (ending && (ending.error || (!current && waiting.isEmpty))) {
          drain.stop();
          return out.end(ending.error);
        }
        if (current ? requested === 0 : waiting.isEmpty) return;
        if (!current) unpack(waiting.shift()!);
        else if (current.element === null || current.element === undefined) {
          fail(new NullPointerException("iterator returned null"));
        } else {
          requested--;
          out.next(current.element);
          yield;
          if (!drain.isStopped) advance(current.iterator);
        }
        yield;
      }
    }
    const drain: Drain = new Drain(emit);
    return {
      opened: () => inlet.open(upstream),
      request(n) {
        requested += n;
        drain.run();
      },
      cancel() {
        if (isCancelled) return;
        isCancelled = true;
        drain.stop();
        upstream.cancel();
      },
      next(value) {
        waiting.push(value);
        drain.run();
      },
      error: end,
      complete: end,
    };
  });
}
