import { noop } from "rxjs";
import type { Throwable } from "../jdk/exceptions.ts";
import { afterwards, mayBlock } from "../simulation/blocking.ts";
import { Context } from "./context.ts";
import { orEndless } from "./core/arguments.ts";
import { NO_SUBSCRIPTION } from "./core/demand.ts";
import { dropError, guard } from "./core/guard.ts";
import type { Receiver, Subscription } from "./core/stage.ts";
import { Exceptions } from "./exceptions.ts";
import { SignalType } from "./signal.ts";

/** The Reactive Streams interface for the end of a chain. `BaseSubscriber` is easier to use. */
export interface Subscriber<T> {
  /** Called first. No value comes until it is requested from the subscription. */
  onSubscribe(subscription: Subscription): unknown;
  /** Called with each value. */
  onNext(value: T): unknown;
  /** Called if the chain fails. */
  onError(error: Throwable): unknown;
  /** Called if the chain completes. */
  onComplete(): unknown;
}

/** A subscription as a program may use it. */
export function exposed(subscription: Subscription): Subscription {
  return {
    request: (n) =>
      n > 0 ? mayBlock("request()", () => subscription.request(orEndless(n))) : undefined,
    cancel: () => mayBlock("cancel()", () => subscription.cancel()),
  };
}

export function receiverOf<T>(subscriber: Subscriber<T>): Receiver<T> {
  const call = (method: () => unknown): void => guard(method, noop, dropError);
  return {
    open: (subscription) => call(() => subscriber.onSubscribe(exposed(subscription))),
    next: (value) => call(() => subscriber.onNext(value)),
    error: (error) => call(() => subscriber.onError(error)),
    complete: () => call(() => subscriber.onComplete()),
  };
}

/**
 * A subscriber that controls its own demand. Extend it and override its hooks.
 * @example
 * class OneAtATime extends BaseSubscriber<number> {
 *   hookOnSubscribe() {
 *     this.request(1);
 *   }
 *   hookOnNext(value: number) {
 *     console.log(value);
 *     this.request(1);
 *   }
 * }
 * Flux.range(1, 3).subscribe(new OneAtATime());
 */
export class BaseSubscriber<T> {
  #subscription = NO_SUBSCRIPTION;
  #isOver = false;

  /** Called first. Unless it is overridden, it requests everything. */
  hookOnSubscribe(subscription: Subscription): unknown {
    return subscription.request(Infinity);
  }

  /** Called with each value. */
  hookOnNext(_value: T): unknown {
    return undefined;
  }

  /** Called if the chain completes. */
  hookOnComplete(): unknown {
    return undefined;
  }

  /** Called if the chain fails. Unless it is overridden, the error is only logged. */
  hookOnError(error: Throwable): unknown {
    throw Exceptions.errorCallbackNotImplemented(error);
  }

  /** Called when this subscriber cancels. */
  hookOnCancel(): unknown {
    return undefined;
  }

  /** Called last, however the subscription ended. */
  hookFinally(_type: SignalType): unknown {
    return undefined;
  }

  /** The context that the chain above sees. */
  currentContext(): Context {
    return Context.empty();
  }

  /** Its subscription. */
  upstream(): Subscription {
    return exposed(this.#subscription);
  }

  /** Asks for `n` more values. */
  request(n: number): void {
    return this.upstream().request(n);
  }

  /** Asks for everything. */
  requestUnbounded(): void {
    return this.request(Infinity);
  }

  /** Stops the chain. */
  cancel(): void {
    return mayBlock("cancel()", () => {
      const subscription = this.#subscription;
      if (!this.#end() || subscription === NO_SUBSCRIPTION) return;
      subscription.cancel();
      this.#finish(() => this.hookOnCancel(), SignalType.CANCEL);
    }) as void;
  }

  /** The same as `cancel`. */
  dispose(): void {
    return this.cancel();
  }

  /** Whether the subscription has ended or been cancelled. */
  isDisposed(): boolean {
    return this.#isOver;
  }

  /** @internal */
  static receiverOf<T>(self: BaseSubscriber<T>): Receiver<T> {
    const error = (failure: Throwable): void => {
      if (self.#end()) self.#finish(() => self.hookOnError(failure), SignalType.ON_ERROR);
      else dropError(failure);
    };
    const fail = (failure: Throwable): void => {
      self.#subscription.cancel();
      afterwards(() => error(Exceptions.unwrap(failure)));
    };
    return {
      open(subscription) {
        if (self.#isOver || self.#subscription !== NO_SUBSCRIPTION) return subscription.cancel();
        self.#subscription = subscription;
        guard(() => self.hookOnSubscribe(exposed(subscription)), noop, fail);
      },
      next: (value) => guard(() => self.hookOnNext(value), noop, fail),
      error,
      complete() {
        if (self.#end()) self.#finish(() => self.hookOnComplete(), SignalType.ON_COMPLETE);
      },
    };
  }

  /** Whether it was still going. */
  #end(): boolean {
    if (this.#isOver) return false;
    this.#isOver = true;
    this.#subscription = NO_SUBSCRIPTION;
    return true;
  }

  #finish(hook: () => unknown, type: SignalType): void {
    const passToErrorHook = (error: Throwable): void =>
      guard(() => this.hookOnError(error), noop, dropError);
    guard(hook, noop, type === SignalType.ON_ERROR ? dropError : passToErrorHook);
    guard(() => this.hookFinally(type), noop, dropError);
  }
}
