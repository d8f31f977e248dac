import type { Duration } from "../../jdk/duration.ts";
import type { Runnable } from "../callbacks.ts";
import { millisOf, requirePositive } from "../core/arguments.ts";
import { SMALL_BUFFER } from "../core/demand.ts";
import type { Flux } from "../flux.ts";
import { delayUntil } from "../operators/chain.ts";
import { concatMap } from "../operators/concat-map.ts";
import { just } from "../operators/sources.ts";
import { publishOn } from "../operators/threads.ts";
import { delay, delaySequence } from "../operators/time.ts";
import { Scheduler, Schedulers } from "../schedulers.ts";
import { FluxCombining } from "./flux-combining.ts";
import type { InnerMapper } from "./flux-flattening.ts";

/** When values come, on which thread, and how many are asked for. */
export abstract class FluxPacing<T> extends FluxCombining<T> {
  /**
   * Runs `action` when the Flux completes, before the subscriber hears.
   * @example Flux.just(1, 2).doOnComplete(() => console.log("that was all")).subscribe(console.log);
   */
  doOnComplete(action: Runnable): Flux<T> {
    return this.peek("doOnComplete", { onComplete: action });
  }

  /**
   * Waits for a time before each value, one after another, so the values are spaced out.
   * @example Flux.just("a", "b").delayElements(Duration.ofMillis(100)).subscribe(console.log);
   */
  delayElements(time: Duration, timer: Scheduler = Schedulers.parallel()): Flux<T> {
    const pause = delay(millisOf(time, "delayElements"), timer);
    const stage = concatMap(this.stage, (value) => delayUntil(just(value), () => pause));
    return this.same("delayElements", stage, time);
  }

  /**
   * Moves the whole Flux later by a time, and keeps the gaps between its values.
   * @example Flux.just("a", "b").delaySequence(Duration.ofMillis(100)).subscribe(console.log);
   */
  delaySequence(time: Duration, timer: Scheduler = Schedulers.parallel()): Flux<T> {
    return this.same(
      "delaySequence",
      delaySequence(this.stage, millisOf(time, "delaySequence"), timer),
      time,
    );
  }

  /**
   * Holds each value back until the publisher that `trigger` makes from it has completed.
   * @example Flux.just(100, 50).delayUntil((ms) => Mono.delay(Duration.ofMillis(ms))).subscribe(console.log);
   */
  delayUntil(trigger: InnerMapper<T, unknown>): Flux<T> {
    return this.same(
      "delayUntil",
      concatMap(this.stage, (value) => delayUntil(just(value), trigger)),
    );
  }

  /**
   * Moves the stages BELOW this one to a scheduler's thread. It fetches up to 256 values ahead.
   * @example
   * Flux.just(1, 2)
   *   .publishOn(Schedulers.boundedElastic())
   *   .subscribe(() => console.log(Thread.currentThread().getName()));
   */
  publishOn(scheduler: Scheduler, prefetch?: number): Flux<T>;
  publishOn(scheduler: Scheduler, delayError: boolean, prefetch: number): Flux<T>;
  publishOn(
    scheduler: Scheduler,
    second: number | boolean = SMALL_BUFFER,
    third = SMALL_BUFFER,
  ): Flux<T> {
    const prefetch = requirePositive(typeof second === "number" ? second : third, "prefetch");
    const handover = { prefetch, delayError: second !== false };
    const stage = publishOn(this.stage, Scheduler.required(scheduler, "publishOn"), handover);
    return this.same("publishOn", stage, scheduler);
  }

  /**
   * Asks the source for values in batches: `highTide` at first, then more each time three quarters
   * of them, or `lowTide`, have been passed on. It does not slow anything down.
   * @example Flux.range(1, 8).doOnRequest((n) => console.log("request " + n)).limitRate(4).subscribe();
   */
  limitRate(highTide: number, lowTide?: number): Flux<T> {
    const handover = { prefetch: requirePositive(highTide, "prefetch"), lowTide };
    return this.same(
      "limitRate",
      publishOn(this.stage, Schedulers.immediate(), handover),
      highTide,
      lowTide,
    );
  }
}
