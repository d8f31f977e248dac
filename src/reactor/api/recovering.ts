import { IllegalArgumentException, type Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import type { Mapper, Returned, Supplier } from "../callbacks.ts";
import { orEndless, requireFunction, requireNotNegative } from "../core/arguments.ts";
import type { Inner } from "../core/outlet.ts";
import type { Publisher } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import type { Flux } from "../flux.ts";
import { type ContinueStrategy, withStrategy } from "../operators/continuing.ts";
import { onErrorResume, onErrorReturn } from "../operators/fallback.ts";
import { repeat, repeatWhen, retry, retryWhen } from "../operators/resubscribe.ts";
import { error } from "../operators/sources.ts";
import type { Retry } from "../retry.ts";
import type { Kind, Like, Same } from "./chain.ts";
import { type ErrorFilter, filtered, matcherOf } from "./error-filter.ts";
import { Peeking } from "./peeking.ts";

type Filtered<H> = [H] | [ErrorFilter, H];

/** Handling errors, and subscribing again. */
export abstract class Recovering<T, K extends Kind> extends Peeking<T, K> {
  /** @internal A Flux that an operator hands to a callback. */
  protected abstract companion<R>(stage: Stage<R>): Flux<R>;

  /**
   * On an error, emits a value instead and completes.
   * @example Mono.error<string>(new IOException("down")).onErrorReturn("unknown").subscribe(console.log);
   */
  onErrorReturn(fallback: T): Same<K, T>;
  /** The same, for an error of a class, or one that passes a test. */
  onErrorReturn(filter: ErrorFilter, fallback: T): Same<K, T>;
  onErrorReturn<V>(this: Publisher<never>, ...args: [V] | [ErrorFilter, V]): Same<K, V>;
  onErrorReturn(...args: Filtered<T>): Same<K, T> {
    const [matches, fallback] = filtered(args, "onErrorReturn");
    requireNonNull(fallback, "fallbackValue must not be null");
    return this.same("onErrorReturn", onErrorReturn(this.stage, matches, fallback), ...args);
  }

  /**
   * On an error, goes on with the publisher that `fallback` gives.
   * @example
   * Mono.error<string>(new IOException("down"))
   *   .onErrorResume((e) => Mono.just("cached, as the service is " + e.getMessage()))
   *   .subscribe(console.log);
   */
  onErrorResume(fallback: (error: Throwable) => Returned<Like<K, T>>): Same<K, T>;
  /** The same, for an error of a class, or one that passes a test. */
  onErrorResume<E extends Throwable>(
    filter: ErrorFilter<E>,
    fallback: (error: E) => Returned<Like<K, T>>,
  ): Same<K, T>;
  onErrorResume<V>(
    this: Publisher<never>,
    fallback: (error: Throwable) => Returned<Like<K, V>>,
  ): Same<K, V>;
  onErrorResume(...args: Filtered<(error: Throwable) => Inner<T>>): Same<K, T> {
    const [matches, fallback] = filtered(args, "onErrorResume");
    const stage = onErrorResume(this.stage, matches, requireFunction(fallback, "onErrorResume"));
    return this.same("onErrorResume", stage, args[0]);
  }

  /**
   * Replaces an error with another.
   * @example
   * Mono.error(new IOException("down"))
   *   .onErrorMap((e) => new IllegalStateException("No beds known", e))
   *   .subscribe(null, console.log);
   */
  onErrorMap(mapper: Mapper<Throwable, Throwable>): Same<K, T>;
  /** The same, for an error of a class, or one that passes a test. */
  onErrorMap<E extends Throwable>(filter: ErrorFilter<E>, mapper: Mapper<E, Throwable>): Same<K, T>;
  onErrorMap(...args: Filtered<Mapper<Throwable, Throwable>>): Same<K, T> {
    const [matches, mapper] = filtered(args, "onErrorMap");
    const replace = (old: Throwable): Inner<T> =>
      after(mapper(old), (made) => error<T>(requireNonNull(made, "error"))) as Inner<T>;
    return this.same("onErrorMap", onErrorResume(this.stage, matches, replace), args[0]);
  }

  /**
   * On an error, completes instead. A filter limits it to some errors.
   * @example Mono.error(new IOException("down")).onErrorComplete().subscribe(null, null, () => console.log("done"));
   */
  onErrorComplete(filter?: ErrorFilter): Same<K, T> {
    const stage = onErrorReturn(this.stage, matcherOf(filter, "onErrorComplete"));
    return this.same("onErrorComplete", stage, filter);
  }

  /**
   * Tells the operators ABOVE to skip a value that makes them fail, and go on. Only some obey, and
   * they do so before any other handler sees the error. `onErrorResume` inside `flatMap` is safer.
   * @example
   * Flux.just("1", "", "3")
   *   .map((text) => text || null)
   *   .onErrorContinue((e, value) => console.log("skipped after " + e.name))
   *   .subscribe(console.log);
   */
  onErrorContinue(report: (error: Throwable, value: unknown) => unknown): Same<K, T>;
  /** The same, for an error of a class, or one that passes a test. */
  onErrorContinue(
    filter: ErrorFilter,
    report: (error: Throwable, value: unknown) => unknown,
  ): Same<K, T>;
  onErrorContinue(...args: Filtered<ContinueStrategy["report"]>): Same<K, T> {
    const [matches, report] = filtered(args, "onErrorContinue");
    return this.same("onErrorContinue", withStrategy(this.stage, { matches, report }), args[0]);
  }

  /**
   * Shields the operators above from an `onErrorContinue` below.
   * @example Flux.just(1).onErrorStop().onErrorContinue(() => {}).subscribe(console.log);
   */
  onErrorStop(): Same<K, T> {
    return this.same("onErrorStop", withStrategy(this.stage, "stop"));
  }

  /**
   * On an error, subscribes again at once, up to `times` more times. Without a number it never
   * gives up.
   * @example Mono.error(new IOException("down")).doOnError(console.log).retry(2).onErrorComplete().subscribe();
   */
  retry(times?: number): Same<K, T> {
    if (typeof times === "object")
      throw new UsageError("retry takes a number. For a Retry, use retryWhen.");
    const most = requireNotNegative(orEndless(times ?? Infinity), "times");
    return this.same("retry", retry(this.stage, most), times);
  }

  /**
   * On an error, subscribes again as a `Retry` decides: how often, after what pause, for which errors.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))
   *   .subscribe(null, console.log);
   */
  retryWhen(rule: Retry): Same<K, T> {
    const policy = rule?.policy;
    if (!policy) throw new UsageError("retryWhen needs a Retry, such as Retry.max(3).");
    return this.same("retryWhen", retryWhen(this.stage, policy), rule);
  }

  /**
   * On completion, subscribes again: `times` more times, while `again` says so, or for ever.
   * @example Mono.just("ping").repeat(2).subscribe(console.log);
   */
  repeat(times?: number, again?: Supplier<boolean>): Flux<T>;
  repeat(again: Supplier<boolean>): Flux<T>;
  repeat(first?: number | Supplier<boolean>, second: Supplier<boolean> = () => true): Flux<T> {
    const [times, again] =
      typeof first === "function" ? [Infinity, first] : [first ?? Infinity, second];
    if (times < 0) throw new IllegalArgumentException("times > 0 required");
    const stage = repeat(this.stage, orEndless(times), again);
    return this.toFlux("repeat", stage, first);
  }

  /**
   * Subscribes again each time a companion emits. The companion is fed the number of values in
   * each round.
   * @example
   * Mono.just("poll")
   *   .repeatWhen((rounds) => rounds.take(2).delayElements(Duration.ofMillis(100)))
   *   .subscribe(console.log);
   */
  repeatWhen(companionOf: (rounds: Flux<number>) => Returned<Publisher<unknown>>): Flux<T> {
    const stage = repeatWhen(this.stage, (rounds) => companionOf(this.companion(rounds)));
    return this.toFlux("repeatWhen", stage);
  }
}
