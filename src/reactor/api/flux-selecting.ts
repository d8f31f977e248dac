import { map as rxMap } from "rxjs";
import { Duration } from "../../jdk/duration.ts";
import { equals } from "../../jdk/equality.ts";
import type { Combiner, Mapper, Predicate } from "../callbacks.ts";
import { orEndless, requireFunction, requireNotNegative } from "../core/arguments.ts";
import { refuseForm } from "../core/not-simulated.ts";
import { piped } from "../core/operator.ts";
import { type Publisher, stageOf } from "../core/publisher.ts";
import type { Flux } from "../flux.ts";
import { map } from "../operators/map.ts";
import {
  distinct,
  distinctUntilChanged,
  skip,
  skipLast,
  skipUntil,
  skipUntilOther,
  take,
  takeLast,
  takeUntil,
  takeWhile,
} from "../operators/take.ts";
import type { Scheduler } from "../schedulers.ts";
import { type Tuple2, Tuples } from "../tuples.ts";
import { FluxSources } from "./flux-sources.ts";
import { triggerOf } from "./timing.ts";

/** Keeping a part of a Flux. */
export abstract class FluxSelecting<T> extends FluxSources<T> {
  /**
   * Emits the first `count` values, then cancels the source and completes. It requests no more
   * than that, unless `limitRequest` is false.
   * @example Flux.range(1, 100).take(3).subscribe(console.log);
   */
  take(count: number, limitRequest?: boolean): Flux<T>;
  /** Emits values for a time, then cancels the source and completes. */
  take(time: Duration, timer?: Scheduler): Flux<T>;
  take(amount: number | Duration, option?: boolean | Scheduler): Flux<T> {
    if (amount instanceof Duration) return this.takeFor(amount, option as Scheduler | undefined);
    const count = requireNotNegative(orEndless(amount), option === false ? "n" : "cap");
    return this.same("take", take(this.stage, count, option !== false), amount);
  }

  /**
   * Emits only the last `count` values, once the source has completed.
   * @example Flux.range(1, 5).takeLast(2).subscribe(console.log);
   */
  takeLast(count: number): Flux<T> {
    return this.same("takeLast", takeLast(this.stage, requireNotNegative(count, "n")), count);
  }

  /**
   * Emits values while they pass a test. The first that fails ends the Flux, and is left out.
   * @example Flux.range(1, 5).takeWhile((n) => n < 3).subscribe(console.log);
   */
  takeWhile(test: Predicate<T>): Flux<T> {
    return this.same("takeWhile", takeWhile(this.stage, requireFunction(test, "takeWhile")));
  }

  /**
   * Emits values until one passes a test. That one is the last.
   * @example Flux.range(1, 5).takeUntil((n) => n === 3).subscribe(console.log);
   */
  takeUntil(test: Predicate<T>): Flux<T> {
    return this.same("takeUntil", takeUntil(this.stage, requireFunction(test, "takeUntil")));
  }

  /**
   * Leaves out the first so many values, or those that come within a time.
   * @example Flux.range(1, 5).skip(3).subscribe(console.log);
   */
  skip(amount: number | Duration, timer?: Scheduler): Flux<T> {
    if (amount instanceof Duration && !amount.isZero()) {
      return this.same(
        "skip",
        skipUntilOther(this.stage, triggerOf(amount, "skip", timer)),
        amount,
      );
    }
    const count = amount instanceof Duration ? 0 : requireNotNegative(amount, "n");
    return this.same("skip", skip(this.stage, count), amount);
  }

  /**
   * Leaves out the last `count` values.
   * @example Flux.range(1, 5).skipLast(3).subscribe(console.log);
   */
  skipLast(count: number): Flux<T> {
    return this.same("skipLast", skipLast(this.stage, requireNotNegative(count, "n")), count);
  }

  /**
   * Leaves out values while they pass a test, and emits all that follow.
   * @example Flux.range(1, 5).skipWhile((n) => n < 3).subscribe(console.log);
   */
  skipWhile(test: Predicate<T>): Flux<T> {
    return this.same("skipWhile", skipUntil(this.stage, requireFunction(test, "skipWhile"), false));
  }

  /**
   * Leaves out values until one passes a test. That one is the first to be emitted.
   * @example Flux.range(1, 5).skipUntil((n) => n === 4).subscribe(console.log);
   */
  skipUntil(test: Predicate<T>): Flux<T> {
    return this.same("skipUntil", skipUntil(this.stage, requireFunction(test, "skipUntil"), true));
  }

  /**
   * Leaves out values until another publisher emits or completes.
   * @example
   * Flux.interval(Duration.ofMillis(100)).skipUntilOther(Mono.delay(Duration.ofMillis(250))).take(2).subscribe(console.log);
   */
  skipUntilOther(other: Publisher<unknown>): Flux<T> {
    return this.same(
      "skipUntilOther",
      skipUntilOther(this.stage, stageOf(other, "skipUntilOther")),
      other,
    );
  }

  /**
   * Leaves out each value that, or whose key, has been seen before.
   * @example Flux.just(1, 2, 1, 3).distinct().subscribe(console.log);
   */
  distinct(keyOf: Mapper<T, unknown> = (value) => value): Flux<T> {
    refuseForm(arguments.length > 1, "distinct with a collection of its own");
    return this.same("distinct", distinct(this.stage, keyOf));
  }

  /**
   * Leaves out each value that, or whose key, is the same as the one just before.
   * @example Flux.just(1, 1, 2, 1).distinctUntilChanged().subscribe(console.log);
   */
  distinctUntilChanged<Key = T>(
    keyOf?: Mapper<T, Key>,
    areSame: Combiner<Key, Key, boolean> = equals,
  ): Flux<T> {
    const key = keyOf ?? ((value: T) => value as unknown as Key);
    return this.same("distinctUntilChanged", distinctUntilChanged(this.stage, key, areSame));
  }

  /**
   * Pairs or combines each value with its position, counted from 0.
   * @example Flux.just("a", "b").index().subscribe(console.log);
   */
  index<R = Tuple2<number, T>>(combine?: Combiner<number, T, R>): Flux<R> {
    const pairs = piped(
      this.stage,
      rxMap((value: T, index) => Tuples.of(index, value)),
    );
    const combined = combine && map(pairs, (pair) => combine(pair.getT1(), pair.getT2()));
    return this.same<unknown>("index", combined ?? pairs) as Flux<R>;
  }
}
