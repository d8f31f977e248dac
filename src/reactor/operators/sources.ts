import { type Observable, Subscriber as RxSubscriber } from "rxjs";
import { NullPointerException, type Throwable } from "../../jdk/exceptions.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { afterwards, loop } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import type { Runnable, Supplier } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { Backlog } from "../core/backlog.ts";
import { NO_SUBSCRIPTION } from "../core/demand.ts";
import { dropError, guard } from "../core/guard.ts";
import type { Inner, Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";

export function empty<T = never>(): Stage<T> {
  return { ...stage<T>((out) => out.complete()), shortcut: "constant" };
}

export function never<T = never>(): Stage<T> {
  return stage((out) => out.open(NO_SUBSCRIPTION));
}

export function error<T = never>(failure: Throwable): Stage<T> {
  return { ...stage<T>((out) => out.error(failure)), shortcut: "constant" };
}

export function suppliedError<T = never>(supplier: Supplier<Throwable>): Stage<T> {
  return stage((out) =>
    out.compute(supplier, "errorSupplier produced a null Throwable", out.error),
  );
}

export function just<T>(value: T): Stage<T> {
  const { signals } = stage<T>((out) => {
    let isSpent = false;
    let isCancelled = false;
    out.open({
      request() {
        if (isSpent || isCancelled) return;
        isSpent = true;
        out.next(value);
        afterwards(() => isCancelled || out.complete());
      },
      cancel: () => (isCancelled = true),
    });
  });
  return { signals, shortcut: "constant" };
}

/** @param ifNull The message for a null among the values, given its index. */
export function fromIterable<T>(
  values: Iterable<T>,
  ifNull = (_index: number): string => "The iterator returned a null value",
): Stage<T> {
  return stage((out) => {
    const iterator = values[Symbol.iterator]();
    let upcoming: IteratorResult<T> | undefined;
    let requested = 0;
    let emitted = 0;
    let isEmitting = false;
    let isCancelled = false;

    const hasNext = (): boolean => {
      try {
        upcoming ??= iterator.next();
        if (upcoming.done) out.complete();
        return !upcoming.done;
      } catch (thrown) {
        failWith(out, thrown);
        return false;
      }
    };
    const emitOne = (): boolean => {
      if (isCancelled || !hasNext()) return false;
      if (emitted === requested) return (isEmitting = false);
      const { value } = upcoming!;
      upcoming = undefined;
      if (value === null || value === undefined) {
        out.error(new NullPointerException(ifNull(emitted)));
        return false;
      }
      emitted++;
      out.next(value);
      return true;
    };

    if (!hasNext()) return;
    out.open({
      request(n) {
        requested += n;
        if (isEmitting) return;
        isEmitting = true;
        loop(emitOne);
      },
      cancel: () => (isCancelled = true),
    });
  });
}

export function fromArray<T>(values: readonly T[]): Stage<T> {
  if (values.length === 0) return empty();
  return fromIterable(values, (index) => `The ${index}th array element was null`);
}

export function range(start: number, count: number): Stage<number> {
  if (count <= 1) return count === 1 ? just(start) : empty();
  return fromIterable({
    *[Symbol.iterator]() {
      for (let offset = 0; offset < count; offset++) yield start + offset;
    },
  });
}

/** Calls `callable` at the first request. Null completes it empty. */
export function fromCallable<T>(callable: Supplier<T | null | undefined>): Stage<T> {
  const { signals } = stage<T>((out) => {
    let isCalled = false;
    let isCancelled = false;
    out.open({
      request() {
        if (isCalled || isCancelled) return;
        isCalled = true;
        guard(
          callable,
          (value) => isCancelled || out.completeWith(value),
          (failure) => (isCancelled ? dropError(failure) : out.error(failure)),
          out.link.inLibrary,
        );
      },
      cancel: () => (isCancelled = true),
    });
  });
  return { signals, shortcut: "callable" };
}

export function fromRunnable<T = never>(runnable: Runnable): Stage<T> {
  const { signals } = stage<T>((out) => {
    let isCancelled = false;
    out.open({ request() {}, cancel: () => (isCancelled = true) });
    afterwards(() => isCancelled || out.call(runnable, out.complete));
  });
  return { signals, shortcut: "callable" };
}

export function defer<T>(
  factory: (context: ContextView) => Inner<T>,
  kind = "Publisher",
): Stage<T> {
  return stage((out) => {
    const ifNull = `The ${kind} returned by the supplier is null`;
    out.derive(
      () => factory(out.context),
      ifNull,
      (source) => out.forward(source),
    );
  });
}

/** An Observable knows nothing of demand, so its values wait in a buffer. */
export function fromObservable<T>(observable: Observable<T>): Stage<T> {
  return stage((out) => {
    const backlog = new Backlog<T>();
    let unsubscribe = (): void => {};
    // An Observable may emit from anywhere: a timer, a promise, or a Subject's `next`.
    const onStack = (action: () => void): void => {
      const { stack } = world();
      if (stack.mustWait) stack.park(action);
      else stack.resume(action);
    };
    out.open({
      request: (n) => backlog.request(n),
      cancel() {
        backlog.cancel();
        unsubscribe();
      },
    });
    backlog.attach(out);
    afterwards(() => {
      if (backlog.isCancelled) return;
      const observer = new RxSubscriber<T>({
        next: (value: T) => onStack(() => backlog.push(value)),
        error: (thrown: unknown) => onStack(() => failWith({ error: backlog.end }, thrown)),
        complete: () => onStack(() => backlog.end()),
      });
      unsubscribe = () => observer.unsubscribe();
      observable.subscribe(observer);
    });
  });
}

/** Completes at once, and leaves a remark on the lane of the stage that it is part of. */
export function noting<T = never>(text: string): Stage<T> {
  return stage((out) => {
    out.note(text);
    out.complete();
  });
}

function failWith(out: Pick<Outlet<unknown>, "error">, thrown: unknown): void {
  const failure = asThrowable(thrown);
  if (failure) out.error(failure);
  else world().fail(thrown);
}
