import type { Duration } from "../../jdk/duration.ts";
import { compare, equals } from "../../jdk/equality.ts";
import { IndexOutOfBoundsException } from "../../jdk/exceptions.ts";
import { HashMap } from "../../jdk/maps.ts";
import { requireNonNull } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import type { Combiner, Mapper, Predicate, Supplier } from "../callbacks.ts";
import { millisOf, requireFunction } from "../core/arguments.ts";
import type { Stage } from "../core/stage.ts";
import type { Flux } from "../flux.ts";
import type { Mono } from "../mono.ts";
import { flattenIterable } from "../operators/flatten-iterable.ts";
import { accumulate, map } from "../operators/map.ts";
import {
  collect,
  collectList,
  count,
  elementAt,
  first,
  ignoreElements,
  last,
  reduce,
  reduceWith,
  scanWith,
  seek,
  single,
} from "../operators/reduce.ts";
import { block } from "../operators/subscribe.ts";
import { FluxSelecting } from "./flux-selecting.ts";

/** One of Java's `Collectors`. */
export interface Collector<T, C, R> {
  supplier(): Supplier<C>;
  accumulator(): (container: C, value: T) => unknown;
  finisher(): Mapper<C, R>;
}

type Comparator<T> = (a: T, b: T) => number;

function sorted<T>(source: Stage<T>, comparator: Comparator<T> | null | undefined): Stage<T[]> {
  return map(collectList(source), (values) => values.sort(comparator ?? compare));
}

/** Boiling a Flux down to one result. */
export abstract class FluxReducing<T> extends FluxSelecting<T> {
  /**
   * All the values as one list, once the Flux has completed. An empty Flux gives an empty list.
   * @example Flux.just(1, 2, 3).collectList().subscribe(console.log);
   */
  collectList(): Mono<T[]> {
    return this.toMono("collectList", collectList(this.stage));
  }

  /**
   * All the values as one sorted list.
   * @example Flux.just(3, 1, 2).collectSortedList().subscribe(console.log);
   */
  collectSortedList(comparator?: Comparator<T> | null): Mono<T[]> {
    return this.toMono("collectSortedList", sorted(this.stage, comparator));
  }

  /**
   * Waits for all the values, and then emits them in order.
   * @example Flux.just(3, 1, 2).sort((a, b) => b - a).subscribe(console.log);
   */
  sort(comparator?: Comparator<T>): Flux<T> {
    return this.same(
      "sort",
      flattenIterable(sorted(this.stage, comparator), (values) => values, Infinity),
    );
  }

  /**
   * All the values as one map. Of those with the same key, the last stays.
   * @example Flux.just("dal", "roti").collectMap((dish) => dish.length).subscribe(console.log);
   */
  collectMap<Key, V = T>(
    keyOf: Mapper<T, Key>,
    valueOf?: Mapper<T, V>,
    createMap: Supplier<Map<Key, V>> = () => new HashMap(),
  ): Mono<Map<Key, V>> {
    const put = (map: Map<Key, V>, key: Key, value: V): unknown => map.set(key, value);
    return this.toMono("collectMap", collect(this.stage, createMap, byKey(keyOf, valueOf, put)));
  }

  /**
   * All the values as one map, with a list of them under each key.
   * @example Flux.just("dal", "roti", "rice").collectMultimap((dish) => dish.length).subscribe(console.log);
   */
  collectMultimap<Key, V = T>(
    keyOf: Mapper<T, Key>,
    valueOf?: Mapper<T, V>,
    createMap: Supplier<Map<Key, V[]>> = () => new HashMap(),
  ): Mono<Map<Key, V[]>> {
    const add = (map: Map<Key, V[]>, key: Key, value: V): void => {
      if (map.has(key)) map.get(key)!.push(value);
      else if (map instanceof HashMap) map.setComputed(key, [value]);
      else map.set(key, [value]);
    };
    return this.toMono(
      "collectMultimap",
      collect(this.stage, createMap, byKey(keyOf, valueOf, add)),
    );
  }

  /**
   * Adds each value to a container, and emits that at the end.
   * @example Flux.just(1, 1, 2).collect(() => new Set<number>(), (set, n) => set.add(n)).subscribe(console.log);
   */
  collect<C>(create: Supplier<C>, add: (container: C, value: T) => unknown): Mono<C>;
  collect<C, R>(collector: Collector<T, C, R>): Mono<R>;
  collect<C>(
    how: Supplier<C> | Collector<T, C, unknown>,
    add?: (container: C, value: T) => unknown,
  ): unknown {
    if (typeof how === "function") return this.toMono("collect", collect(this.stage, how, add!));
    const collected = collect(this.stage, how.supplier(), how.accumulator());
    return this.toMono("collect", map(collected, how.finisher()));
  }

  /**
   * Folds the values into one. An empty Flux gives an empty Mono.
   * @example Flux.range(1, 4).reduce((sum, n) => sum + n).subscribe(console.log);
   */
  reduce(add: Combiner<T, T, T>): Mono<T>;
  /** Folds the values into one, from a start that an empty Flux gives unchanged. */
  reduce<A>(initial: A, add: Combiner<A, T, A>): Mono<A>;
  reduce<A>(initial: A, add?: Combiner<A, T, A>): unknown {
    if (add)
      return this.toMono(
        "reduce",
        reduceWith(this.stage, () => initial, add),
        initial,
      );
    return this.toMono(
      "reduce",
      reduce(this.stage, requireFunction(initial as Combiner<T, T, T>, "reduce")),
    );
  }

  /**
   * Like `reduce`, with a start that is made anew for each subscriber.
   * @example Flux.just("a", "b").reduceWith(() => ">", (text, s) => text + s).subscribe(console.log);
   */
  reduceWith<A>(initial: Supplier<A>, add: Combiner<A, T, A>): Mono<A> {
    return this.toMono("reduceWith", reduceWith(this.stage, initial, add));
  }

  /**
   * Like `reduce`, but it emits every total on the way.
   * @example Flux.range(1, 4).scan((sum, n) => sum + n).subscribe(console.log);
   */
  scan(add: Combiner<T, T, T>): Flux<T>;
  /** The same, from a start that is emitted first. */
  scan<A>(initial: A, add: Combiner<A, T, A>): Flux<A>;
  scan<A>(initial: A, add?: Combiner<A, T, A>): unknown {
    requireNonNull(initial, "seed");
    if (add)
      return this.same(
        "scan",
        scanWith(this.stage, () => initial, add),
        initial,
      );
    return this.same(
      "scan",
      accumulate(this.stage, requireFunction(initial as Combiner<T, T, T>, "scan")),
    );
  }

  /**
   * Like `scan`, with a start that is made anew for each subscriber.
   * @example Flux.just("a", "b").scanWith(() => ">", (text, s) => text + s).subscribe(console.log);
   */
  scanWith<A>(initial: Supplier<A>, add: Combiner<A, T, A>): Flux<A> {
    return this.same("scanWith", scanWith(this.stage, initial, add));
  }

  /**
   * The number of values.
   * @example Flux.just("a", "b").count().subscribe(console.log);
   */
  count(): Mono<number> {
    return this.toMono("count", count(this.stage));
  }

  /**
   * Whether every value passes a test. It stops at the first that fails.
   * @example Flux.range(1, 5).all((n) => n < 3).subscribe(console.log);
   */
  all(test: Predicate<T>): Mono<boolean> {
    return this.toMono("all", seek(this.stage, requireFunction(test, "all"), false));
  }

  /**
   * Whether any value passes a test. It stops at the first that does.
   * @example Flux.range(1, 5).any((n) => n > 3).subscribe(console.log);
   */
  any(test: Predicate<T>): Mono<boolean> {
    return this.toMono("any", seek(this.stage, requireFunction(test, "any"), true));
  }

  /**
   * Whether a value equal to this one comes.
   * @example Flux.just("dal", "roti").hasElement("roti").subscribe(console.log);
   */
  hasElement(wanted: T): Mono<boolean> {
    requireNonNull(wanted, "value");
    return this.toMono(
      "hasElement",
      seek(this.stage, (value) => equals(wanted, value), true),
      wanted,
    );
  }

  /**
   * Whether there is at least one value.
   * @example Flux.empty().hasElements().subscribe(console.log);
   */
  hasElements(): Mono<boolean> {
    return this.toMono(
      "hasElements",
      seek(this.stage, () => true, true),
    );
  }

  /**
   * The first value, after which the source is cancelled. An empty Flux gives an empty Mono.
   * @example Flux.just("a", "b").next().subscribe(console.log);
   */
  next(): Mono<T> {
    return this.toMono("next", first(this.stage));
  }

  /**
   * The last value. An empty Flux gives the fallback or, without one, an error.
   * @example Flux.just("a", "b").last().subscribe(console.log);
   */
  last(fallback?: T): Mono<T> {
    return this.toMono("last", last(this.stage, fallback), fallback);
  }

  /**
   * The value at a position, counted from 0. Too short a Flux gives the fallback or an error.
   * @example Flux.just("a", "b", "c").elementAt(1).subscribe(console.log);
   */
  elementAt(index: number, fallback?: T): Mono<T> {
    if (index < 0) throw new IndexOutOfBoundsException(`index >= required but it was ${index}`);
    return this.toMono("elementAt", elementAt(this.stage, index, fallback), index, fallback);
  }

  /**
   * The only value. A second one is an error, and so is none, unless there is a fallback.
   * @example Flux.just("a", "b").single().subscribe(null, console.log);
   */
  single(fallback?: T): Mono<T> {
    const ifEmpty = fallback === undefined ? "fail" : { value: fallback };
    return this.toMono("single", single(this.stage, ifEmpty), fallback);
  }

  /**
   * The only value, or none. A second one is an error.
   * @example Flux.just("a").singleOrEmpty().subscribe(console.log);
   */
  singleOrEmpty(): Mono<T> {
    return this.toMono("singleOrEmpty", single(this.stage, "complete"));
  }

  /**
   * Ignores the values, and keeps only the completion or the error.
   * @example Flux.just(1, 2).ignoreElements().subscribe(console.log, null, () => console.log("done"));
   */
  ignoreElements(): Mono<T> {
    return this.toMono("ignoreElements", ignoreElements(this.stage));
  }

  /**
   * Subscribes, and holds this thread until the first value: null if there is none. Write `await`.
   * @example console.log(await Flux.interval(Duration.ofMillis(100)).blockFirst());
   */
  blockFirst(timeout?: Duration): Promise<T | null> {
    return block(this.stage, {
      name: "blockFirst",
      timeout: timeout && millisOf(timeout, "blockFirst"),
    });
  }

  /**
   * Subscribes, and holds this thread until the end. It gives the last value, or null. Write `await`.
   * @example console.log(await Flux.interval(Duration.ofMillis(100)).take(3).blockLast());
   */
  blockLast(timeout?: Duration): Promise<T | null> {
    return block(this.stage, {
      name: "blockLast",
      timeout: timeout && millisOf(timeout, "blockLast"),
    });
  }
}

function byKey<T, Key, V, M>(
  keyOf: Mapper<T, Key>,
  valueOf: Mapper<T, V> | undefined,
  store: (map: M, key: Key, value: V) => unknown,
): (map: M, element: T) => unknown {
  return (map, element) =>
    after(keyOf(element), (key) =>
      after(valueOf ? valueOf(element) : (element as unknown as V), (value) =>
        store(map, key, value),
      ),
    );
}
