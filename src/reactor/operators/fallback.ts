/* What to do when a source fails, or turns out to be empty. */
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Predicate } from "../callbacks.ts";
import { Arbiter, Pending } from "../core/demand.ts";
import { operator } from "../core/operator.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { suppressing } from "../exceptions.ts";

/** Handles an error that matches. Any other goes on down. */
function ifMatching<T>(
  out: Outlet<T>,
  matches: Predicate<Throwable>,
  error: Throwable,
  recover: () => void,
): void {
  const onResult = (isMatch: boolean): void => {
    if (isMatch) return recover();
    out.note("no match");
    out.error(error);
  };
  out.call(
    () => matches(error),
    onResult,
    (thrown) => out.error(suppressing(thrown, error)),
  );
}

export function onErrorResume<T>(
  source: Stage<T>,
  matches: Predicate<Throwable>,
  fallback: (error: Throwable) => Inner<T>,
): Stage<T> {
  return stage((out) => {
    const arbiter = new Arbiter();
    const resume = (error: Throwable): void =>
      out.derive(
        () => fallback(error),
        "The nextFactory returned a null Publisher",
        (other) => out.forward(other, { open: arbiter.open }),
        (thrown) => out.error(suppressing(thrown, error)),
      );
    out.forward(source, {
      open(subscription) {
        out.open(arbiter);
        arbiter.open(subscription);
      },
      next(value) {
        arbiter.produced();
        out.next(value);
      },
      error: (error) => ifMatching(out, matches, error, () => resume(error)),
    });
  });
}

/** Without a `fallback`, it only completes. */
export function onErrorReturn<T>(
  source: Stage<T>,
  matches: Predicate<Throwable>,
  fallback?: T,
): Stage<T> {
  return operator(source, (out, upstream) => {
    let requested = 0;
    let state: "open" | "awaiting demand" | "over" | "cancelled" = "open";
    const recover = (): void => {
      const mustWait = fallback !== undefined && requested === 0;
      state = mustWait ? "awaiting demand" : "over";
      if (!mustWait) out.completeWith(fallback);
    };
    return {
      request(n) {
        if (requested === Infinity) return;
        requested += n;
        if (state === "awaiting demand") recover();
        else if (state === "open" && !out.isDone) upstream.request(n);
      },
      cancel() {
        if (state === "cancelled") return;
        state = "cancelled";
        upstream.cancel();
      },
      next(value) {
        if (requested > 0) requested--;
        out.next(value);
      },
      error: (error) => state === "cancelled" || ifMatching(out, matches, error, recover),
      complete() {
        if (state === "cancelled") return;
        state = "over";
        out.complete();
      },
    };
  });
}

export function switchIfEmpty<T>(source: Stage<T>, other: Stage<T>): Stage<T> {
  return stage((out) => {
    const arbiter = new Arbiter();
    let isEmpty = true;
    out.open(arbiter);
    out.forward(source, {
      open: arbiter.open,
      next(value) {
        isEmpty = false;
        out.next(value);
      },
      complete: () => (isEmpty ? out.forward(other, { open: arbiter.open }) : out.complete()),
    });
  });
}

export function defaultIfEmpty<T>(source: Stage<T>, fallback: T): Stage<T> {
  return operator(source, (out, upstream) => {
    const pending = new Pending(out);
    let isEmpty = true;
    return {
      request(n) {
        const isAwaited = pending.hasResult && !pending.isRequested;
        pending.request();
        if (!isAwaited) upstream.request(n);
      },
      cancel() {
        upstream.cancel();
        pending.cancel();
      },
      next(value) {
        isEmpty = false;
        out.next(value);
      },
      complete: () => (isEmpty ? pending.resolve(fallback) : out.complete()),
    };
  });
}
