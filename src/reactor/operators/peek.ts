import { noop } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Consumer, Runnable } from "../callbacks.ts";
import { dropError } from "../core/guard.ts";
import { operator } from "../core/operator.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage, type Subscription } from "../core/stage.ts";
import { suppressing } from "../exceptions.ts";
import { Signal, SignalType } from "../signal.ts";
import { exposed } from "../subscriber.ts";
import { skipOrFail } from "./continuing.ts";

/** Side effects, each run just before its signal is passed on. */
export interface Hooks<T> {
  onRequest?: Consumer<number>;
  onCancel?: Runnable;
  onNext?: Consumer<T>;
  onError?: Consumer<Throwable>;
  onComplete?: Runnable;
  /** This one runs after the end has been passed on. */
  afterEnd?: Runnable;
}

/** Runs a hook whose failure nobody can be told of. */
function runLate<T>(out: Outlet<T>, hook: Runnable | undefined): void {
  if (hook) out.call(hook, noop, dropError);
}

/** Runs a hook on an error, then passes that on. What the hook throws takes its place. */
function showError<T>(
  out: Outlet<T>,
  hook: Consumer<Throwable>,
  failure: Throwable,
  passOn: (error: Throwable) => void,
): void {
  out.call(
    () => hook(failure),
    () => passOn(failure),
    (thrown) => passOn(suppressing(thrown, failure)),
  );
}

export function peek<T>(source: Stage<T>, hooks: Hooks<T>): Stage<T> {
  const { onRequest, onCancel, onNext, onError, onComplete, afterEnd } = hooks;
  return operator(source, (out, upstream) => {
    const end = (failure?: Throwable): void => {
      out.end(failure);
      runLate(out, afterEnd);
    };
    const error = (failure: Throwable): void => {
      if (out.isDone) return dropError(failure);
      if (!onError) return end(failure);
      showError(out, onError, failure, end);
    };
    const fail = (failure: Throwable): void => {
      upstream.cancel();
      error(failure);
    };
    const request = (n: number): void => {
      if (onRequest) out.call(() => onRequest(n), noop, noop);
      upstream.request(n);
    };
    return {
      request,
      error,
      cancel: () => (onCancel ? out.call(onCancel, upstream.cancel, fail) : upstream.cancel()),
      next(value) {
        if (!onNext) return out.next(value);
        const onThrow = (thrown: Throwable): void =>
          skipOrFail(out, { error: thrown, value }, () => request(1), fail);
        out.call(
          () => onNext(value),
          () => out.next(value),
          onThrow,
        );
      },
      complete() {
        if (out.isDone) return;
        if (onComplete) out.call(onComplete, () => end(), fail);
        else end();
      },
    };
  });
}

/** A Mono's value is its success, so these hooks do not wait for the completion that follows. */
export function peekOutcome<T>(
  source: Stage<T>,
  hooks: { onSuccess?: Consumer<T | null> } & Pick<Hooks<T>, "onError" | "afterEnd">,
): Stage<T> {
  const { onSuccess = noop, onError = noop, afterEnd } = hooks;
  return operator(source, (out, upstream) => {
    let hasValue = false;
    const end = (failure?: Throwable): void => {
      out.end(failure);
      if (!hasValue) runLate(out, afterEnd);
    };
    const error = (failure: Throwable): void => {
      if (hasValue || out.isDone) return out.error(failure);
      showError(out, onError, failure, end);
    };
    const fail = (failure: Throwable): void => {
      upstream.cancel();
      error(failure);
    };
    return {
      error,
      next(value) {
        hasValue = true;
        const emit = (): void => {
          out.next(value);
          runLate(out, afterEnd);
        };
        out.call(() => onSuccess(value), emit, fail);
      },
      complete: () =>
        hasValue
          ? end()
          : out.call(
              () => onSuccess(null),
              () => end(),
              fail,
            ),
    };
  });
}

export function doOnEach<T>(
  source: Stage<T>,
  hook: Consumer<Signal<T>>,
  isMono: boolean,
): Stage<T> {
  return operator(source, (out, upstream) => {
    const { context } = out;
    let hasShownEnd = false;
    const error = (failure: Throwable): void => {
      if (hasShownEnd || out.isDone) return out.error(failure);
      const showSignal = () => hook(Signal.error(failure, context));
      showError(out, showSignal, failure, (error) => out.error(error));
    };
    const show = (signal: Signal<T>, goOn: () => void): void => {
      const onThrow = (thrown: Throwable): void => {
        upstream.cancel();
        error(thrown);
      };
      const onReturn = (): void => {
        hasShownEnd = signal.isOnComplete();
        goOn();
      };
      out.call(() => hook(signal), onReturn, onThrow);
    };
    return {
      error,
      next(value) {
        const emit = (): void => out.next(value);
        show(
          Signal.seenByDoOnEach(value, context),
          isMono ? () => show(Signal.complete(context), emit) : emit,
        );
      },
      complete() {
        if (hasShownEnd || out.isDone) out.complete();
        else show(Signal.complete(context), out.complete);
      },
    };
  });
}

export function doOnSubscribe<T>(source: Stage<T>, hook: Consumer<Subscription>): Stage<T> {
  return stage((out) =>
    out.forward(source, {
      open(subscription) {
        const fail = (thrown: Throwable): void => {
          subscription.cancel();
          out.error(thrown);
        };
        out.call(
          () => hook(exposed(subscription)),
          () => out.open(subscription),
          fail,
        );
      },
    }),
  );
}

export function doFirst<T>(source: Stage<T>, hook: Runnable): Stage<T> {
  return stage((out) => out.call(hook, () => out.forward(source)));
}

export function doFinally<T>(source: Stage<T>, hook: Consumer<SignalType>): Stage<T> {
  return operator(source, (out, upstream) => {
    let hasRun = false;
    const finish = (type: SignalType): void =>
      runLate(out, () => {
        if (hasRun) return undefined;
        hasRun = true;
        return hook(type);
      });
    return {
      next: (value) => out.next(value),
      error(failure) {
        out.error(failure);
        finish(SignalType.ON_ERROR);
      },
      complete() {
        out.complete();
        finish(SignalType.ON_COMPLETE);
      },
      cancel() {
        upstream.cancel();
        finish(SignalType.CANCEL);
      },
    };
  });
}
