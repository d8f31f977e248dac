/* The ends of a chain: subscribing with callbacks, and blocking for a result. */
import { noop } from "rxjs";
import {
  Exception,
  IllegalStateException,
  InterruptedException,
  type Throwable,
  TimeoutException,
} from "../../jdk/exceptions.ts";
import { afterwards, blockingCall, mayBlock } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import type { Consumer, Runnable } from "../callbacks.ts";
import type { Context } from "../context.ts";
import { Inlet, NO_SUBSCRIPTION } from "../core/demand.ts";
import { dropError, guard } from "../core/guard.ts";
import { calledAs, listen } from "../core/listen.ts";
import type { Receiver, Stage, Subscription } from "../core/stage.ts";
import { type Disposable, disposableOf } from "../disposable.ts";
import { Exceptions } from "../exceptions.ts";
import { NO_TIMER } from "../scheduling/worker.ts";
import { exposed } from "../subscriber.ts";

const NANOS_PER_MILLI = 1_000_000;

export interface Callbacks<T> {
  onSubscribe?: Consumer<Subscription>;
  onNext?: Consumer<T> | null;
  onError?: Consumer<Throwable> | null;
  onComplete?: Runnable | null;
  context?: Context;
}

/** A Mono's subscriber is done at its value: it does not wait for the completion that follows. */
export function subscribe<T>(
  source: Stage<T>,
  callbacks: Callbacks<T>,
  isMono: boolean,
): Disposable {
  const { onSubscribe, onNext, onError, onComplete, context } = callbacks;
  const { inLibrary } = world();
  let subscription = NO_SUBSCRIPTION;
  let isOver = false;
  const report = (failure: Throwable): void => {
    if (onError) guard(() => onError(failure), noop, dropError, inLibrary);
    else dropError(Exceptions.errorCallbackNotImplemented(failure));
  };
  const error = (failure: Throwable): void => {
    if (isOver) return dropError(failure);
    isOver = true;
    report(failure);
  };
  const complete = (): void => {
    isOver = true;
    if (onComplete) guard(onComplete, noop, dropError, inLibrary);
  };
  const fail = (thrown: Throwable): void => {
    subscription.cancel();
    afterwards(() => (isMono ? report(thrown) : error(thrown)));
  };
  const receiver: Receiver<T> = {
    open(opened) {
      subscription = opened;
      if (isOver) opened.cancel();
      else if (onSubscribe) guard(() => onSubscribe(exposed(opened)), noop, fail, inLibrary);
      else opened.request(Infinity);
    },
    next(value) {
      if (isMono && isOver) return;
      if (isMono) isOver = true;
      if (onNext) guard(() => onNext(value), noop, fail, inLibrary);
      if (isMono) complete();
    },
    error,
    complete: () => isOver || complete(),
  };
  listen(source, receiver, calledAs("subscribe"), context);
  const stop = (): void => {
    if (isOver) return;
    isOver = true;
    subscription.cancel();
  };
  return disposableOf(stop, () => isOver);
}

export interface BlockingRead {
  name: "block" | "blockOptional" | "blockFirst" | "blockLast";
  timeout?: number;
}

/** How a wait ended. One that was `abandoned` must cancel the chain before it throws. */
type Outcome<T> = { value: T | null } | { error: Throwable; abandoned?: true };

export function block<T>(source: Stage<T>, { name, timeout }: BlockingRead): Promise<T | null> {
  const current = world();
  const subscriber = { ...calledAs(name), millis: timeout };
  const inlet = new Inlet();
  const start = (settle: (outcome: Outcome<T>) => void): void =>
    listen(source, blockingReceiver(name, inlet, settle), subscriber);
  const fail = (error: Throwable): never => {
    current.blame(error, subscriber.line);
    throw error;
  };

  // Reactor answers for a ready Mono without waiting, so it does not look at the thread.
  const isReady = name === "block" && source.shortcut !== undefined;
  if (current.thread.nonBlocking && !isReady) {
    const subscribed = mayBlock(`${name}()`, () => start(noop));
    return thenThrow(subscribed, () => fail(forbiddenOn(current.thread.name, name)));
  }

  const waited = blockingCall<Outcome<T>>(`${name}()`, (wake) => {
    let timer = NO_TIMER;
    let isSettled = false;
    const settle = (outcome: Outcome<T>): void => {
      isSettled = true;
      timer.cancel();
      wake.resolve(outcome);
    };
    start(settle);
    afterwards(() => {
      if (isSettled) return;
      const abandon = (error: Throwable): void => settle({ error, abandoned: true });
      current.thread.interrupt = () => abandon(Exceptions.propagate(new InterruptedException()));
      if (timeout !== undefined)
        timer = current.clock.schedule(timeout, () => abandon(timedOut(timeout)));
    });
  });
  return waited.then((outcome) => {
    if ("value" in outcome) return outcome.value;
    if (outcome.abandoned) {
      const cancelled = mayBlock(`${name}()`, () => inlet.cancel());
      return thenThrow(cancelled, () => fail(outcome.error));
    }
    const error = Exceptions.propagate(outcome.error);
    if (!isReady) error.addSuppressed(new Exception("#block terminated with an error"));
    return fail(error);
  });
}

function blockingReceiver<T>(
  name: BlockingRead["name"],
  inlet: Inlet,
  settle: (outcome: Outcome<T>) => void,
): Receiver<T> {
  let latest: T | null = null;
  return {
    open: (subscription) => inlet.open(subscription),
    next(value) {
      latest = value;
      if (name === "blockFirst") inlet.cancel();
      if (name !== "blockLast") afterwards(() => settle({ value }));
    },
    error: (error) => settle({ error }),
    complete: () => settle({ value: latest }),
  };
}

/** Throws at once, unless the call before it blocked. */
function thenThrow(earlier: unknown, fail: () => never): Promise<never> {
  return earlier instanceof Promise ? earlier.then(fail) : fail();
}

function forbiddenOn(thread: string, name: BlockingRead["name"]): Throwable {
  const calls =
    name === "blockOptional" ? "blockOptional() is" : "block()/blockFirst()/blockLast() are";
  return new IllegalStateException(`${calls} blocking, which is not supported in thread ${thread}`);
}

function timedOut(millis: number): Throwable {
  const message = `Timeout on blocking read for ${millis * NANOS_PER_MILLI} NANOSECONDS`;
  return new IllegalStateException(message, new TimeoutException(message));
}
