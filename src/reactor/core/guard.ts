import type { Throwable } from "../../jdk/exceptions.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { invoke, type MaybeBlocking } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";

/** Calls a callback. What Java would throw goes to `onError`; any other mistake ends the run. */
export function guard<R>(
  callback: () => MaybeBlocking<R>,
  onResult: (result: R) => void,
  onError: (error: Throwable) => void,
  inLibrary = false,
): void {
  const onThrow = (thrown: unknown): void => {
    const error = asThrowable(thrown);
    if (error) onError(error);
    else world().fail(thrown);
  };
  invoke(callback, onResult, onThrow, inLibrary);
}

/** An error that has nowhere to go is logged, not thrown. */
export function dropError(error: Throwable): void {
  const text = `Operator called default onErrorDropped\n${error}`;
  world().recorder.log({ text, level: "error", source: "framework" });
}
