import type { Throwable } from "../../jdk/exceptions.ts";
import type { Mapper, Returned } from "../callbacks.ts";
import { requireFunction, requirePositive } from "../core/arguments.ts";
import { SMALL_BUFFER, XS_BUFFER } from "../core/demand.ts";
import { refuseForm } from "../core/not-simulated.ts";
import type { Inner } from "../core/outlet.ts";
import type { Publisher } from "../core/publisher.ts";
import type { Flux } from "../flux.ts";
import { concatMap } from "../operators/concat-map.ts";
import { filterWhen } from "../operators/filter-when.ts";
import { flatMap, type MergeOptions } from "../operators/flat-map.ts";
import { flattenIterable } from "../operators/flatten-iterable.ts";
import { materialize } from "../operators/materialize.ts";
import { mergeSequential } from "../operators/merge-sequential.ts";
import { empty, error } from "../operators/sources.ts";
import { switchMap } from "../operators/switch-map.ts";
import type { Signal } from "../signal.ts";
import { FluxReducing } from "./flux-reducing.ts";

/** Makes the inner publisher for a value. */
export type InnerMapper<T, R> = (value: T) => Returned<Publisher<R>>;

export function mergeOptions(
  concurrency = SMALL_BUFFER,
  prefetch = XS_BUFFER,
  delayError = false,
): MergeOptions {
  requirePositive(prefetch, "prefetch");
  return { concurrency: requirePositive(concurrency, "maxConcurrency"), prefetch, delayError };
}

/** Making a publisher of each value, and joining them into one Flux. */
export abstract class FluxFlattening<T> extends FluxReducing<T> {
  /**
   * Subscribes to a publisher for each value, up to `concurrency` at once (256 unless given), and
   * emits their values as they come, in no fixed order.
   * @example
   * Flux.just(300, 100, 200)
   *   .flatMap((ms) => Mono.just(ms).delayElement(Duration.ofMillis(ms)))
   *   .subscribe(console.log);
   */
  flatMap<R>(mapper: InnerMapper<T, R>, concurrency?: number, prefetch?: number): Flux<R>;
  /** Makes a publisher of the error and of the completion too. */
  flatMap<R>(
    onNext: InnerMapper<T, R>,
    onError: InnerMapper<Throwable, R> | null,
    onComplete: (() => Returned<Publisher<R>>) | null,
  ): Flux<R>;
  flatMap<R>(
    mapper: InnerMapper<T, R>,
    second?: number | InnerMapper<Throwable, R> | null,
    third?: number | (() => Returned<Publisher<R>>) | null,
  ): Flux<R> {
    requireFunction(mapper, "flatMap");
    if (second === undefined || typeof second === "number") {
      const options = mergeOptions(second, third as number | undefined);
      return this.same("flatMap", flatMap(this.stage, mapper, options), second, third);
    }
    const bySignal = (signal: Signal<T>): Inner<R> => {
      if (signal.isOnNext()) return mapper(signal.get()!);
      if (signal.isOnError()) return (second ?? error)(signal.getThrowable()!);
      return typeof third === "function" ? third() : empty();
    };
    return this.same(
      "flatMap",
      flatMap(materialize(this.stage, false), bySignal, mergeOptions(XS_BUFFER)),
    );
  }

  /**
   * Like `flatMap`, but an error waits until all the other inner publishers have ended.
   * @example
   * Flux.range(1, 3)
   *   .flatMapDelayError((n) => (n === 1 ? Mono.error(new IOException("down")) : Mono.just(n)), 8, 1)
   *   .subscribe(console.log, console.log);
   */
  flatMapDelayError<R>(mapper: InnerMapper<T, R>, concurrency: number, prefetch: number): Flux<R> {
    const stage = flatMap(this.stage, mapper, mergeOptions(concurrency, prefetch, true));
    return this.same("flatMapDelayError", stage, concurrency);
  }

  /**
   * Runs the inner publishers together like `flatMap`, but emits in the order of the source.
   * @example
   * Flux.just(300, 100, 200)
   *   .flatMapSequential((ms) => Mono.just(ms).delayElement(Duration.ofMillis(ms)))
   *   .subscribe(console.log);
   */
  flatMapSequential<R>(
    mapper: InnerMapper<T, R>,
    concurrency?: number,
    prefetch?: number,
  ): Flux<R> {
    const stage = mergeSequential(this.stage, mapper, mergeOptions(concurrency, prefetch));
    return this.same("flatMapSequential", stage, concurrency);
  }

  /**
   * Like `flatMapSequential`, but an error waits until all the other inner publishers have ended.
   * @example Flux.range(1, 3).flatMapSequentialDelayError((n) => Mono.just(n), 8, 1).subscribe(console.log);
   */
  flatMapSequentialDelayError<R>(
    mapper: InnerMapper<T, R>,
    concurrency: number,
    prefetch: number,
  ): Flux<R> {
    const stage = mergeSequential(this.stage, mapper, mergeOptions(concurrency, prefetch, true));
    return this.same("flatMapSequentialDelayError", stage, concurrency);
  }

  /**
   * Runs a publisher for each value, one at a time, so the order is kept.
   * @example
   * Flux.just(300, 100, 200)
   *   .concatMap((ms) => Mono.just(ms).delayElement(Duration.ofMillis(ms)))
   *   .subscribe(console.log);
   */
  concatMap<R>(mapper: InnerMapper<T, R>, prefetch = 0): Flux<R> {
    const stage = concatMap(this.stage, requireFunction(mapper, "concatMap"), {
      prefetch,
      errors: "immediate",
    });
    return this.same("concatMap", stage);
  }

  /**
   * Like `concatMap`, but an error waits until the rest have run.
   * @example
   * Flux.range(1, 3)
   *   .concatMapDelayError((n) => (n === 1 ? Mono.error(new IOException("down")) : Mono.just(n)))
   *   .subscribe(console.log, console.log);
   */
  concatMapDelayError<R>(mapper: InnerMapper<T, R>, prefetch?: number): Flux<R>;
  concatMapDelayError<R>(mapper: InnerMapper<T, R>, untilEnd: boolean, prefetch: number): Flux<R>;
  concatMapDelayError<R>(
    mapper: InnerMapper<T, R>,
    second: number | boolean = 0,
    third = 0,
  ): Flux<R> {
    const prefetch = typeof second === "number" ? second : third;
    const errors = second === false ? "boundary" : "end";
    return this.same("concatMapDelayError", concatMap(this.stage, mapper, { prefetch, errors }));
  }

  /**
   * Runs a publisher for the latest value only. Each new value cancels the one before.
   * @example
   * Flux.just("r", "re", "rea")
   *   .switchMap((text) => Mono.just(text).delayElement(Duration.ofMillis(100)))
   *   .subscribe(console.log);
   */
  switchMap<R>(mapper: InnerMapper<T, R>): Flux<R> {
    refuseForm(arguments[1] > 0, "switchMap with a prefetch");
    return this.same("switchMap", switchMap(this.stage, requireFunction(mapper, "switchMap")));
  }

  /**
   * Emits each element of the list that `mapper` makes from each value, in order.
   * @example Flux.just("a,b", "c").flatMapIterable((text) => text.split(",")).subscribe(console.log);
   */
  flatMapIterable<R>(mapper: Mapper<T, Iterable<R>>, prefetch = SMALL_BUFFER): Flux<R> {
    return this.same(
      "flatMapIterable",
      flattenIterable(this.stage, mapper, requirePositive(prefetch, "prefetch")),
    );
  }

  /**
   * The same as `flatMapIterable`, with a smaller prefetch.
   * @example Flux.just("a,b", "c").concatMapIterable((text) => text.split(",")).subscribe(console.log);
   */
  concatMapIterable<R>(mapper: Mapper<T, Iterable<R>>, prefetch = XS_BUFFER): Flux<R> {
    return this.same(
      "concatMapIterable",
      flattenIterable(this.stage, mapper, requirePositive(prefetch, "prefetch")),
    );
  }

  /**
   * Keeps each value for which the publisher that `test` makes emits `true`. One test runs at a time.
   * @example Flux.range(1, 4).filterWhen((n) => Mono.just(n > 2)).subscribe(console.log);
   */
  filterWhen(test: InnerMapper<T, boolean>, prefetch = SMALL_BUFFER): Flux<T> {
    return this.same(
      "filterWhen",
      filterWhen(this.stage, requireFunction(test, "filterWhen"), prefetch),
    );
  }
}
