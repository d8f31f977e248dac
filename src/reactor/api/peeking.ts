import type { Throwable } from "../../jdk/exceptions.ts";
import { after } from "../../jdk/steps.ts";
import type { Consumer, Runnable } from "../callbacks.ts";
import { requireFunction } from "../core/arguments.ts";
import type { Subscription } from "../core/stage.ts";
import { log } from "../operators/log.ts";
import {
  doFinally,
  doFirst,
  doOnEach,
  doOnSubscribe,
  type Hooks,
  peek,
  peekOutcome,
} from "../operators/peek.ts";
import { type Signal, SignalType } from "../signal.ts";
import type { Kind, Same } from "./chain.ts";
import { type ErrorFilter, filtered } from "./error-filter.ts";
import { Transforming } from "./transforming.ts";

/** Side effects: they watch the signals, and change none. */
export abstract class Peeking<T, K extends Kind> extends Transforming<T, K> {
  /**
   * Runs `action` for each value, before passing it on. A publisher that it returns is ignored.
   * @example Flux.just(1, 2).doOnNext((n) => console.log("saw " + n)).subscribe();
   */
  doOnNext(action: Consumer<T>): Same<K, T> {
    return this.peek("doOnNext", { onNext: action });
  }

  /**
   * Runs `action` if the chain fails. The error still goes on down.
   * @example Mono.error(new IOException("down")).doOnError(console.log).onErrorComplete().subscribe();
   */
  doOnError(action: Consumer<Throwable>): Same<K, T>;
  /** Runs `action` for an error of a class, or one that passes a test. */
  doOnError<E extends Throwable>(filter: ErrorFilter<E>, action: Consumer<E>): Same<K, T>;
  doOnError(...args: [Consumer<Throwable>] | [ErrorFilter, Consumer<Throwable>]): Same<K, T> {
    const [matches, action] = filtered(args, "doOnError");
    const onError = (error: Throwable): unknown =>
      after(matches(error), (isMatch) => isMatch && action(error));
    const observe = this.kind === "Mono" ? peekOutcome : peek;
    return this.same("doOnError", observe<T>(this.stage, { onError }), args[0]);
  }

  /**
   * Runs `action` when the chain completes or fails, before the subscriber hears. A cancellation
   * does not count: see `doFinally`.
   * @example Flux.just(1).doOnTerminate(() => console.log("ending")).subscribe(console.log);
   */
  doOnTerminate(action: Runnable): Same<K, T> {
    const run = (): unknown => action();
    const hooks = { onSuccess: run, onComplete: run, onError: run };
    const observe = this.kind === "Mono" ? peekOutcome : peek;
    return this.same("doOnTerminate", observe<T>(this.stage, hooks));
  }

  /**
   * Runs `action` after the subscriber has heard that the chain completed or failed.
   * @example Flux.just(1).doAfterTerminate(() => console.log("ended")).subscribe(console.log);
   */
  doAfterTerminate(action: Runnable): Same<K, T> {
    const observe = this.kind === "Mono" ? peekOutcome : peek;
    return this.same("doAfterTerminate", observe<T>(this.stage, { afterEnd: action }));
  }

  /**
   * Runs `action` last, whether the chain completed, failed or was cancelled.
   * @example Flux.range(1, 5).doFinally((type) => console.log(type)).take(2).subscribe();
   */
  doFinally(action: Consumer<SignalType>): Same<K, T> {
    return this.same("doFinally", doFinally(this.stage, requireFunction(action, "doFinally")));
  }

  /**
   * Runs `action` before the stages above are subscribed to.
   * @example Mono.just(1).doFirst(() => console.log("first")).subscribe(console.log);
   */
  doFirst(action: Runnable): Same<K, T> {
    return this.same("doFirst", doFirst(this.stage, requireFunction(action, "doFirst")));
  }

  /**
   * Runs `action` once the stages above have been subscribed to.
   * @example Mono.just(1).doOnSubscribe(() => console.log("subscribed")).subscribe(console.log);
   */
  doOnSubscribe(action: Consumer<Subscription>): Same<K, T> {
    return this.same(
      "doOnSubscribe",
      doOnSubscribe(this.stage, requireFunction(action, "doOnSubscribe")),
    );
  }

  /**
   * Runs `action` with the amount of each request that goes up. Unbounded is `Infinity`.
   * @example Flux.range(1, 5).doOnRequest((n) => console.log("request " + n)).take(3).subscribe();
   */
  doOnRequest(action: Consumer<number>): Same<K, T> {
    return this.peek("doOnRequest", { onRequest: action });
  }

  /**
   * Runs `action` if a stage below cancels.
   * @example Flux.range(1, 5).doOnCancel(() => console.log("cancelled")).take(2).subscribe();
   */
  doOnCancel(action: Runnable): Same<K, T> {
    return this.peek("doOnCancel", { onCancel: action });
  }

  /**
   * Runs `action` for each value, error and completion, given as a `Signal` with its context.
   * @example Flux.just(1, 2).doOnEach((signal) => console.log(signal.getType())).subscribe();
   */
  doOnEach(action: Consumer<Signal<T>>): Same<K, T> {
    const stage = doOnEach(this.stage, requireFunction(action, "doOnEach"), this.kind === "Mono");
    return this.same("doOnEach", stage);
  }

  /**
   * Prints every signal that passes this point: subscription, requests, values and the end.
   * Given signal types, it prints only those.
   * @example Flux.range(1, 3).log().take(2).subscribe();
   */
  log(category?: string | null, ...options: unknown[]): Same<K, T> {
    const only = options.filter((option) => option instanceof SignalType);
    return this.same("log", log(this.stage, only), category);
  }

  /** @internal */
  protected peek(name: string, hooks: Hooks<T>): Same<K, T> {
    for (const hook of Object.values(hooks)) requireFunction(hook, name);
    return this.same(name, peek(this.stage, hooks));
  }
}
