/* What follows a Mono's value or completion. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { Inlet, Pending } from "../core/demand.ts";
import { operator } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";

/** @param extend Adds to the publisher that `mapper` gave for a value. */
export function flatMapValue<T, R, U = R>(
  source: Stage<T>,
  mapper: (value: T) => Inner<U>,
  extend = (inner: Stage<U>, _value: T) => inner as Stage<unknown> as Stage<R>,
): Stage<R> {
  return operator(source, (out, upstream) => {
    const inlet = new Inlet();
    let hasValue = false;
    const follow = (inner: Stage<U>, value: T): void => {
      if (inner.maker?.type === "Flux") {
        return out.refuse("must return a Mono, and returned a Flux. Use flatMapMany.");
      }
      out.consume(extend(inner, value), inlet, { next: (result) => out.completeWith(result) });
    };
    return {
      next(value) {
        hasValue = true;
        out.derive(
          () => mapper(value),
          "The mapper returned a null Mono",
          (inner) => follow(inner, value),
          upstream.fail,
        );
      },
      complete: () => hasValue || out.complete(),
      cancel() {
        upstream.cancel();
        inlet.cancel();
      },
    };
  });
}

export function flatMapMany<T, R>(source: Stage<T>, mapper: (value: T) => Inner<R>): Stage<R> {
  return operator(source, (out, upstream) => {
    const inlet = new Inlet(0);
    let saved: number | undefined = 0;
    let hasValue = false;
    const follow = (inner: Stage<R>): void =>
      out.forward(inner, {
        open(subscription) {
          const amount = saved!;
          saved = undefined;
          inlet.open(subscription);
          if (amount > 0) inlet.request(amount);
        },
      });
    return {
      opened: () => upstream.request(Infinity),
      request: (n) => (saved === undefined ? inlet.request(n) : (saved += n)),
      next(value) {
        hasValue = true;
        const ifNull = "The mapper returned a null Publisher.";
        out.derive(() => mapper(value), ifNull, follow, upstream.fail);
      },
      complete: () => hasValue || out.complete(),
      cancel() {
        upstream.cancel();
        inlet.cancel();
      },
    };
  });
}

/** Waits for `source` to complete, then gives the result of the Mono `other`. */
export function andThen<R>(source: Stage<unknown>, other: Stage<R>): Stage<R> {
  return stage((out) => {
    const pending = new Pending(out);
    let inlet = new Inlet();
    out.open({
      request: () => pending.request(),
      cancel() {
        pending.cancel();
        inlet.cancel();
      },
    });
    const follow = (): void => {
      if (pending.isCancelled) return;
      inlet = new Inlet();
      out.consume(other, inlet, {
        next: (value) => pending.resolve(value),
        complete: () => pending.hasResult || pending.isCancelled || out.complete(),
      });
    };
    out.consume(source, inlet, { complete: follow });
  });
}

export function delayUntil<T>(source: Stage<T>, triggerOf: (value: T) => Inner<unknown>): Stage<T> {
  return stage((out) => {
    const pending = new Pending(out);
    const main = new Inlet();
    const trigger = new Inlet();
    let hasValue = false;
    out.open({
      request: () => pending.request(),
      cancel() {
        if ((hasValue && out.isDone) || (pending.hasResult && pending.isRequested)) return;
        pending.cancel();
        main.cancel();
        trigger.cancel();
      },
    });
    const error = (failure: Throwable): void => {
      main.cancel();
      out.error(failure);
    };
    out.consume(source, main, {
      next(value) {
        hasValue = true;
        const complete = (): void => pending.resolve(value);
        out.derive(
          () => triggerOf(value),
          "mapper returned null value",
          (inner) => out.consume(inner, trigger, { error, complete }),
        );
      },
      complete: () => hasValue || out.complete(),
    });
  });
}

export function filterValueWhen<T>(source: Stage<T>, test: (value: T) => Inner<boolean>): Stage<T> {
  return operator(source, (out, upstream) => {
    const inlet = new Inlet();
    let hasValue = false;
    let isDecided = false;
    return {
      next(value) {
        hasValue = true;
        out.derive(
          () => test(value),
          "The asyncPredicate returned a null value",
          (verdicts) =>
            out.consume(verdicts, inlet, {
              next(passes) {
                isDecided = true;
                if (verdicts.maker?.type === "Flux") inlet.cancel();
                out.completeWith(passes ? value : undefined);
              },
            }),
        );
      },
      complete: () => hasValue || out.complete(),
      cancel() {
        upstream.cancel();
        if (!isDecided) inlet.cancel();
      },
    };
  });
}
