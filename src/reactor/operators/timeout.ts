import { type Throwable, TimeoutException } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Arbiter, Inlet, NO_SUBSCRIPTION } from "../core/demand.ts";
import { dropError } from "../core/guard.ts";
import type { Inner } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";

export interface Deadlines<T> {
  first: Stage<unknown>;
  /** The deadline that starts after a value. Without it, only the first value has one. */
  after?: (value: T) => Inner<unknown>;
  /** What to switch to, or else the words for the time that ran out. */
  fallback: Stage<T> | (() => string);
}

export function timeout<T>(source: Stage<T>, { first, after, fallback }: Deadlines<T>): Stage<T> {
  return stage((out) => {
    const arbiter = new Arbiter();
    let deadline = new Inlet();
    let isOver = false;
    const end = (error?: Throwable): void => {
      if (isOver) return error && dropError(error);
      isOver = true;
      deadline.cancel();
      out.end(error);
    };
    const fail = (error: Throwable): void => {
      isOver = true;
      arbiter.cancel();
      out.error(error);
    };
    const expire = (): void => {
      if (typeof fallback === "function") {
        const what = `Did not observe any item or terminal signal within ${fallback()}`;
        return fail(new TimeoutException(`${what} (and no fallback has been configured)`));
      }
      isOver = true;
      out.note("timed out");
      arbiter.release();
      out.forward(fallback, {
        open: arbiter.open,
        complete: () => arbiter.isCancelled || out.complete(),
      });
    };
    const watch = (trigger: Stage<unknown>, inlet: Inlet): void => {
      const isCurrent = (): boolean => !isOver && inlet === deadline;
      const fire = (): void => afterwards(() => isCurrent() && expire());
      let subscription = NO_SUBSCRIPTION;
      out.subscribeTo(trigger, {
        open: (opened) => inlet.open((subscription = opened)),
        next() {
          subscription.cancel();
          fire();
        },
        error: (error) => isCurrent() && fail(error),
        complete: fire,
      });
    };
    const cancel = (): void => {
      isOver = true;
      deadline.cancel();
      arbiter.cancel();
    };
    out.forward(source, {
      open(subscription) {
        const inlet = deadline;
        arbiter.open(subscription);
        out.open({ request: (n) => arbiter.request(n), cancel });
        watch(first, inlet);
      },
      next(value) {
        if (isOver) return out.drop(value);
        deadline.cancel();
        const inlet = (deadline = new Inlet());
        arbiter.produced();
        out.next(value);
        if (!after) return;
        const start = (trigger: Stage<unknown>): unknown =>
          inlet.isCancelled || watch(trigger, inlet);
        out.derive(() => after(value), "The itemTimeout returned a null Publisher", start, fail);
      },
      error: end,
      complete: end,
    });
  });
}
