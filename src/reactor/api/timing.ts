import { map as rxMap } from "rxjs";
import { Duration } from "../../jdk/duration.ts";
import { EPOCH } from "../../simulation/epoch.ts";
import type { Returned } from "../callbacks.ts";
import { millisOf } from "../core/arguments.ts";
import { piped } from "../core/operator.ts";
import { isPublisher, type Publisher, stageOf } from "../core/publisher.ts";
import { stepNameOf } from "../names/reactor-names.ts";
import type { Stage } from "../core/stage.ts";
import { take, takeUntilOther } from "../operators/take.ts";
import { cancelOn, subscribeOn } from "../operators/threads.ts";
import { delay, delaySubscription, elapsed } from "../operators/time.ts";
import { timeout } from "../operators/timeout.ts";
import { Scheduler, Schedulers } from "../schedulers.ts";
import { Tuple, type Tuple2 } from "../tuples.ts";
import type { Kind, Like, Same } from "./chain.ts";
import { Recovering } from "./recovering.ts";

/** The stage for an argument that is a time to wait, or a publisher to wait for. */
export function triggerOf(
  when: Duration | Publisher<unknown>,
  operator: string,
  timer = Schedulers.parallel(),
): Stage<unknown> {
  return isPublisher(when) ? when.stage : delay(millisOf(when, operator), timer);
}

/** Time and threads. */
export abstract class Timing<T, K extends Kind> extends Recovering<T, K> {
  /**
   * Cancels the source if a value takes too long, and fails with `TimeoutException` or goes on
   * with a fallback. In a Flux the time starts again after each value.
   * @example Mono.never().timeout(Duration.ofSeconds(1)).subscribe(null, console.log);
   */
  timeout(limit: Duration, fallback?: Like<K, T> | null, timer?: Scheduler): Same<K, T>;
  timeout(limit: Duration, timer: Scheduler): Same<K, T>;
  /** The time is up when a publisher signals. `next` gives the one for each later value. */
  timeout(
    first: Publisher<unknown>,
    next?: (value: T) => Returned<Publisher<unknown>>,
    fallback?: Like<K, T>,
  ): Same<K, T>;
  timeout(first: Publisher<unknown>, fallback: Like<K, T>): Same<K, T>;
  timeout(limit: Duration | Publisher<unknown>, ...rest: unknown[]): Same<K, T> {
    const first = triggerOf(
      limit,
      "timeout",
      rest.find((each) => each instanceof Scheduler),
    );
    const isTimed = limit instanceof Duration;
    const given = rest.find((each) => typeof each === "function") as (value: T) => Stage<unknown>;
    const after = isTimed && this.kind === "Flux" ? () => first : given;
    const other = rest.find((each) => each && each !== given && !(each instanceof Scheduler));
    const time = isTimed ? `${limit.toMillis()}ms` : "first signal from a Publisher";
    const fallback = other
      ? stageOf(other as Publisher<T>, "timeout")
      : () => `${time} in '${stepNameOf(this.stage.maker)}'`;
    return this.same("timeout", timeout(this.stage, { first, after, fallback }), limit, other);
  }

  /**
   * Waits for a time, or for a publisher's first signal, before it subscribes to the source.
   * @example Mono.just("late").delaySubscription(Duration.ofMillis(200)).subscribe(console.log);
   */
  delaySubscription(wait: Duration | Publisher<unknown>, timer?: Scheduler): Same<K, T> {
    const stage = delaySubscription(this.stage, triggerOf(wait, "delaySubscription", timer));
    return this.same("delaySubscription", stage, wait);
  }

  /**
   * Cancels the source and completes when another publisher emits or completes.
   * @example
   * Flux.interval(Duration.ofMillis(100))
   *   .takeUntilOther(Mono.delay(Duration.ofMillis(250)))
   *   .subscribe(console.log);
   */
  takeUntilOther(other: Publisher<unknown>): Same<K, T> {
    const stage = takeUntilOther(this.stage, stageOf(other, "takeUntilOther"));
    return this.same("takeUntilOther", stage, other);
  }

  /**
   * Pairs each value with the ms since the value before it, or since subscribing.
   * @example Mono.delay(Duration.ofMillis(120)).elapsed().subscribe((pair) => console.log(pair.getT1()));
   */
  elapsed(clock: Scheduler = Schedulers.parallel()): Same<K, Tuple2<number, T>> {
    return this.same("elapsed", elapsed(this.stage, clock));
  }

  /**
   * Pairs each value with the time at which it came, in ms since 1970.
   * @example Mono.just("now").timestamp().subscribe(console.log);
   */
  timestamp(clock: Scheduler = Schedulers.parallel()): Same<K, Tuple2<number, T>> {
    const stamp = (value: T): Tuple2<number, T> => new Tuple([EPOCH + clock.time, value]);
    return this.same("timestamp", piped(this.stage, rxMap(stamp)));
  }

  /**
   * Subscribes to the source on a scheduler's thread, so the chain STARTS there, wherever this
   * operator stands. It is how a blocking source is kept off the caller's thread.
   * @example
   * Mono.fromCallable(() => Thread.currentThread().getName())
   *   .subscribeOn(Schedulers.boundedElastic())
   *   .subscribe(console.log);
   */
  subscribeOn(scheduler: Scheduler, requestOnSeparateThread = true): Same<K, T> {
    const stage = subscribeOn(
      this.stage,
      Scheduler.required(scheduler, "subscribeOn"),
      requestOnSeparateThread,
    );
    return this.same("subscribeOn", stage, scheduler);
  }

  /**
   * Cancels the source on a scheduler's thread.
   * @example Flux.never().cancelOn(Schedulers.single()).subscribe().dispose();
   */
  cancelOn(scheduler: Scheduler): Same<K, T> {
    return this.same(
      "cancelOn",
      cancelOn(this.stage, Scheduler.required(scheduler, "cancelOn")),
      scheduler,
    );
  }

  /** @internal */
  protected takeFor(time: Duration, timer?: Scheduler): Same<K, T> {
    const trigger = triggerOf(time, "take", timer);
    const isInstant = time.isZero() && this.kind === "Flux";
    const stage = isInstant ? take(this.stage, 0, false) : takeUntilOther(this.stage, trigger);
    return this.same("take", stage, time);
  }
}
