import {
  IllegalStateException,
  NullPointerException,
  type Throwable,
} from "../../jdk/exceptions.ts";
import { loop, mayBlock } from "../../simulation/blocking.ts";
import type { Combiner, Consumer, Supplier } from "../callbacks.ts";
import { dropError } from "../core/guard.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import type { SynchronousSink } from "./map.ts";

export interface Generation<S, T> {
  initial: Supplier<S>;
  step: Combiner<S, SynchronousSink<T>, S>;
  cleanup?: Consumer<S>;
}

export function generate<S, T>(generation: Generation<S, T>): Stage<T> {
  return stage((out) => out.call(generation.initial, (state) => run(out, state, generation)));
}

function run<S, T>(out: Outlet<T>, state: S, { step, cleanup }: Generation<S, T>): void {
  let requested = 0;
  let isRunning = false;
  let isOver = false;
  let hasValue = false;
  let failure: Throwable | undefined;
  const end = (error?: Throwable): void => {
    if (!out.isDone) out.end(error);
    isOver = true;
  };
  const emit = (value: T): void => {
    if (out.isDone) return out.drop(value);
    if (hasValue) return end(new IllegalStateException("More than one call to onNext"));
    if (value === null || value === undefined) {
      return end(new NullPointerException("The generator produced a null value"));
    }
    hasValue = true;
    out.next(value);
  };
  const sink: SynchronousSink<T> = {
    next: (value) => mayBlock("sink.next()", () => emit(value)),
    error: (error) => mayBlock("sink.error()", () => end(error)),
    complete: () => mayBlock("sink.complete()", () => end()),
    contextView: () => out.context,
  };
  const generateOne = (): boolean => {
    if (isOver || failure) {
      if (cleanup)
        out.call(
          () => cleanup(state),
          () => {},
          dropError,
        );
      if (failure) out.error(failure);
      return false;
    }
    if (requested === 0) return (isRunning = false);
    requested--;
    hasValue = false;
    const onReturn = (next: S): void => {
      state = next;
      if (hasValue || isOver) return;
      failure = new IllegalStateException(
        "The generator didn't call any of the SynchronousSink method",
      );
    };
    out.call(
      () => step(state, sink),
      onReturn,
      (error) => (failure = error),
    );
    return true;
  };
  const resume = (): void => {
    if (isRunning) return;
    isRunning = true;
    loop(generateOne);
  };
  out.open({
    request(n) {
      requested += n;
      resume();
    },
    cancel() {
      isOver = true;
      resume();
    },
  });
}
