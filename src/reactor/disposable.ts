import { mayBlock } from "../simulation/blocking.ts";

/** Something that runs until it is stopped, such as what `subscribe()` returns. */
export interface Disposable {
  /** Stops it. For a subscription, this cancels the chain. */
  dispose(): void;
  /** Whether it has been stopped, or has ended by itself. */
  isDisposed(): boolean;
}

export function disposableOf(stop: () => void, hasEnded = (): boolean => false): Disposable {
  let isStopped = false;
  return {
    dispose: () =>
      mayBlock("dispose()", () => {
        if (isStopped) return;
        isStopped = true;
        stop();
      }),
    isDisposed: () => isStopped || hasEnded(),
  };
}
