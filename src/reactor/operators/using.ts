/* Sources that hold a resource for as long as they are subscribed to. */
import { RuntimeException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Consumer, Supplier } from "../callbacks.ts";
import { Deferred, Inlet } from "../core/demand.ts";
import { dropError } from "../core/guard.ts";
import { refuseForm } from "../core/not-simulated.ts";
import { operator } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { suppressing } from "../exceptions.ts";
import { defer } from "./sources.ts";

export interface Usage<S, T> {
  acquire: Supplier<S>;
  use: (resource: S) => Inner<T>;
  release?: Consumer<S>;
  /** Whether the resource is released before the subscriber hears of the end. */
  eager: boolean;
  isMono: boolean;
}

export function using<S, T>({
  acquire,
  use,
  release = close,
  eager,
  isMono,
}: Usage<S, T>): Stage<T> {
  refuseForm(typeof release !== "function", "using with eager, and without a cleanup function");
  const holding = (resource: S): Stage<T> =>
    operator(
      defer(() => use(resource)),
      (out, upstream) => {
        let isReleased = false;
        const releaseOnce = (): unknown => {
          if (isReleased) return undefined;
          isReleased = true;
          return release(resource);
        };
        const finish = (signal: () => void, error?: Throwable): void => {
          if (out.isDone) return;
          const onThrow = (thrown: Throwable): void =>
            out.error(error ? suppressing(thrown, error) : thrown);
          if (eager) return out.call(releaseOnce, signal, onThrow);
          signal();
          out.call(releaseOnce, () => {}, dropError);
        };
        return {
          next: (value) => (isMono ? finish(() => out.completeWith(value)) : out.next(value)),
          error: (error) => finish(() => out.error(error), error),
          complete: () => finish(out.complete),
          cancel() {
            if (isReleased) return;
            upstream.cancel();
            out.call(releaseOnce, () => {}, dropError);
          },
        };
      },
    );
  return stage((out) => out.call(acquire, (resource) => out.forward(holding(resource))));
}

function close(resource: unknown): unknown {
  return (resource as { close(): unknown }).close();
}

export interface AsyncUsage<S, T> {
  use: (resource: S) => Inner<T>;
  onComplete: (resource: S) => Inner<unknown>;
  onError?: (resource: S, error: Throwable) => Inner<unknown>;
  onCancel?: (resource: S) => Inner<unknown>;
  isMono: boolean;
}

export function usingWhen<S, T>(resources: Stage<S>, usage: AsyncUsage<S, T>): Stage<T> {
  return operator(resources, (out, upstream) => {
    const deferred = new Deferred();
    let hasResource = false;
    return {
      opened: () => upstream.request(Infinity),
      request: (n) => deferred.request(n),
      cancel() {
        if (!hasResource) upstream.cancel();
        deferred.cancel();
      },
      next(resource) {
        if (hasResource) return;
        hasResource = true;
        out.forward(holdingUntilReleased(resource, usage), { open: deferred.open });
        if (resources.maker?.type === "Flux") upstream.cancel();
      },
      error: (error) => (hasResource ? dropError(error) : out.error(error)),
      complete: () => afterwards(() => hasResource || out.complete()),
    };
  });
}

function holdingUntilReleased<S, T>(resource: S, usage: AsyncUsage<S, T>): Stage<T> {
  const { use, onComplete, onCancel = onComplete, isMono } = usage;
  const onError = usage.onError ?? (() => onComplete(resource));
  return operator(
    defer(() => use(resource)),
    (out, upstream) => {
      let isReleasing = false;
      let result: T | undefined;
      const release = (
        how: () => Inner<unknown>,
        complete: () => void,
        error: (e: Throwable) => void,
      ): void => {
        if (isReleasing) return;
        isReleasing = true;
        out.consume(defer(how), new Inlet(), { complete, error });
      };
      const failure = (signal: string, cause: Throwable): Throwable =>
        new RuntimeException(`Async resource cleanup failed after ${signal}`, cause);
      return {
        next: (value) => (isMono ? (result = value) : out.next(value)),
        complete: () =>
          release(
            () => onComplete(resource),
            () => out.completeWith(result),
            (thrown) => out.error(failure("onComplete", thrown)),
          ),
        error: (error) =>
          release(
            () => onError(resource, error),
            () => out.error(error),
            (thrown) => out.error(suppressing(failure("onError", thrown), error)),
          ),
        cancel() {
          if (!isReleasing) upstream.cancel();
          release(
            () => onCancel(resource),
            () => {},
            dropError,
          );
        },
      };
    },
  );
}
