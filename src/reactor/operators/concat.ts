import type { Throwable } from "../../jdk/exceptions.ts";
import { Drain } from "../core/drain.ts";
import { type Stage, stage, type Subscription } from "../core/stage.ts";
import { combineErrors } from "../exceptions.ts";

export function concat<T>(sources: readonly Stage<T>[], delayError = false): Stage<T> {
  return stage((out) => {
    let current: Subscription | undefined;
    let index = 0;
    let requested = 0;
    let isCancelled = false;
    let delayed: Throwable | undefined;
    // A source that has ended stays the one to talk to, unless it used up some of the demand.
    let hasProduced = false;
    const subscription: Subscription = {
      request(n) {
        requested += n;
        current?.request(n);
      },
      cancel() {
        isCancelled = true;
        current?.cancel();
      },
    };
    const open = (opened: Subscription): void => {
      if (isCancelled) return opened.cancel();
      current = opened;
      if (index === 1) out.open(subscription);
      else if (requested > 0) opened.request(requested);
    };
    const next = (value: T): void => {
      requested--;
      hasProduced = true;
      out.next(value);
    };
    const error = (failure: Throwable): void => {
      if (!delayError) return out.error(failure);
      delayed = combineErrors(delayed, failure);
      advance.run();
    };
    const advance: Drain = new Drain(() => {
      if (isCancelled) return;
      if (index === sources.length) return out.end(delayed);
      if (hasProduced) current = undefined;
      hasProduced = false;
      out.subscribeTo(sources[index++], { open, next, error, complete: advance.run });
    });
    advance.run();
  });
}
