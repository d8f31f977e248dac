import type { Throwable } from "../jdk/exceptions.ts";
import { mayBlock } from "../simulation/blocking.ts";
import type { InnerMapper } from "./api/flux-flattening.ts";
import type { Consumer, Mapper, Predicate, Runnable } from "./callbacks.ts";
import { SMALL_BUFFER } from "./core/demand.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";
import { assemble } from "./core/publisher.ts";
import { type Disposable, disposableOf } from "./disposable.ts";
import { Flux } from "./flux.ts";
import { merge } from "./operators/flat-map.ts";
import type { Split } from "./operators/rails.ts";
import { defer } from "./operators/sources.ts";
import { subscribe } from "./operators/subscribe.ts";
import type { Scheduler } from "./schedulers.ts";

/** A Flux that `parallel()` has split into rails. Each operator works on every rail. */
export class ParallelFlux<out T> {
  readonly #rail: Flux<T>;
  readonly #split: Split<unknown>;

  /** @internal */
  constructor(rail: Flux<T>, split: Split<unknown>) {
    this.#rail = rail;
    this.#split = split;
  }

  /** Gives each rail a thread of a scheduler. */
  runOn(scheduler: Scheduler, prefetch?: number): ParallelFlux<T> {
    return this.#along(this.#rail.publishOn(scheduler, prefetch));
  }

  /** Turns each value into another. */
  map<R>(mapper: Mapper<T, R>): ParallelFlux<R> {
    return this.#along(this.#rail.map(mapper));
  }

  /** Keeps only the values that pass a test. */
  filter(test: Predicate<T>): ParallelFlux<T> {
    return this.#along(this.#rail.filter(test));
  }

  /** Subscribes to a publisher for each value, and emits their values on that value's rail. */
  flatMap<R>(
    mapper: InnerMapper<T, R>,
    delayError = false,
    concurrency = Infinity,
    prefetch: number = SMALL_BUFFER,
  ): ParallelFlux<R> {
    const operator = delayError ? "flatMapDelayError" : "flatMap";
    return this.#along(this.#rail[operator](mapper, concurrency, prefetch));
  }

  /** Runs `action` for each value. */
  doOnNext(action: Consumer<T>): ParallelFlux<T> {
    return this.#along(this.#rail.doOnNext(action));
  }

  /** Joins the rails into one Flux, whose values come in no fixed order. */
  sequential(prefetch: number = SMALL_BUFFER): Flux<T> {
    const joined = defer<T>(() => merge(this.#split.railsOf(this.#rail.stage), prefetch, false));
    return new Flux(assemble(joined, { name: "sequential", type: "Flux", upstream: this.#rail }));
  }

  /** Subscribes to each rail, so the last two callbacks run once for each. */
  subscribe(
    onNext?: Consumer<T> | null,
    onError?: Consumer<Throwable> | null,
    onComplete?: Runnable | null,
  ): Disposable {
    return mayBlock("subscribe()", () => {
      const rails = this.#split.railsOf(this.#rail.stage);
      const all = rails.map((rail) => subscribe(rail, { onNext, onError, onComplete }, false));
      return disposableOf(
        () => all.forEach((each) => each.dispose()),
        () => all.every((each) => each.isDisposed()),
      );
    }) as Disposable;
  }

  #along<R>(rail: Flux<R>): ParallelFlux<R> {
    return new ParallelFlux(rail, this.#split);
  }
}

notSimulatedOn(ParallelFlux.prototype, "ParallelFlux", [
  "collect",
  "collectSortedList",
  "concatMap",
  "doOnComplete",
  "doOnError",
  "groups",
  "log",
  "ordered",
  "reduce",
  "sorted",
]);
