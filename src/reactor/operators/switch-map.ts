import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { operator } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import type { Stage, Subscription } from "../core/stage.ts";

interface Turn<T> {
  value: T;
  subscription?: Subscription;
  isDone?: boolean;
  /** Demand that the inner publisher has been given and has not met. */
  granted: number;
}

export function switchMap<T, R>(source: Stage<T>, mapper: (value: T) => Inner<R>): Stage<R> {
  return operator(source, (out, upstream) => {
    let turn: Turn<T> | undefined;
    let requested = 0;
    // Only the first request since demand ran out is passed on at once. Others wait for a value.
    let requests = 0;
    let isSourceDone = false;
    let isOver = false;
    let isEmitting = false;
    const grant = (own: Turn<T>): void => {
      if (!own.subscription || own.isDone || own.granted >= requested) return;
      const amount = requested - own.granted;
      own.granted = requested;
      own.subscription.request(amount);
    };
    const fail = (error: Throwable): void => {
      if (!isOver && !isSourceDone) upstream.cancel();
      isOver = true;
      out.error(error);
    };
    const follow = (own: Turn<T>, inner: Stage<R>): void =>
      out.subscribeTo(inner, {
        open(subscription) {
          if (isOver || own !== turn) return subscription.cancel();
          own.subscription = subscription;
          grant(own);
        },
        next(value) {
          if (isOver || own !== turn) return;
          requested--;
          own.granted--;
          isEmitting = true;
          const hasWaitingRequests = requests > 1;
          out.next(value);
          afterwards(() => {
            isEmitting = false;
            if (requested === 0) requests = 0;
            if (own !== turn) start();
            else if (!isOver && (hasWaitingRequests || own.granted === 0)) grant(own);
          });
        },
        error: fail,
        complete() {
          own.isDone = true;
          if (!isOver && own === turn && isSourceDone) out.complete();
        },
      });
    // A value that comes while another is being emitted waits, so that signals do not overlap.
    const start = (): void => {
      const own = turn!;
      if (isOver) return;
      const ifNull = "The mapper returned a null publisher";
      out.derive(
        () => mapper(own.value),
        ifNull,
        (inner) => follow(own, inner),
        fail,
      );
    };
    return {
      opened: () => upstream.request(Infinity),
      request(n) {
        requested += n;
        if (++requests === 1 && turn && !isOver) grant(turn);
      },
      cancel() {
        if (isOver) return;
        isOver = true;
        if (!turn?.isDone) turn?.subscription?.cancel();
        if (!isSourceDone) upstream.cancel();
      },
      next(value) {
        if (isOver) return;
        const previous = turn;
        turn = { value, granted: 0 };
        previous?.subscription?.cancel();
        if (!isEmitting) start();
      },
      error(error) {
        isSourceDone = true;
        if (!isOver) turn?.subscription?.cancel();
        fail(error);
      },
      complete() {
        isSourceDone = true;
        if (!isOver && (!turn || turn.isDone)) out.complete();
      },
    };
  });
}
