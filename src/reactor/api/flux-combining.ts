import type { Combiner, Mapper } from "../callbacks.ts";
import { isIterable } from "../core/arguments.ts";
import { XS_BUFFER } from "../core/demand.ts";
import { refuseForm } from "../core/not-simulated.ts";
import { isPublisher, type Publisher, stageOf } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import type { Flux } from "../flux.ts";
import { concatMap } from "../operators/concat-map.ts";
import { concat } from "../operators/concat.ts";
import { flatMap, merge } from "../operators/flat-map.ts";
import { mergeSequential } from "../operators/merge-sequential.ts";
import { race } from "../operators/race.ts";
import { fromArray, fromIterable } from "../operators/sources.ts";
import { switchMap } from "../operators/switch-map.ts";
import { combineLatest, withLatestFrom, zip, zipWithIterable } from "../operators/zip.ts";
import { type Tuple, type Tuple2, Tuples } from "../tuples.ts";
import {
  combinationOf,
  listOfSources,
  newFlux,
  type PublishersOf,
  type Several,
  stagesOf,
} from "./build.ts";
import { FluxFlattening, mergeOptions } from "./flux-flattening.ts";

const itself = <T>(source: Publisher<T>): Publisher<T> => source;

/** The sources among a factory's arguments, and its numbers. */
function partsOf<T>(args: readonly unknown[]): { sources: Publisher<T>[]; numbers: number[] } {
  const rest = args.filter((argument) => typeof argument !== "number");
  const numbers = args.filter((argument) => typeof argument === "number");
  return { sources: listOfSources(rest as Several<Publisher<T>>), numbers };
}

/**
 * The sources as a stream, if that is how they were given: as a list, or by one publisher of
 * publishers. Java tells that from a lone source by its type; here its values tell.
 */
function streamOf<T>(args: readonly unknown[]): Stage<Publisher<T>> | undefined {
  const [first, second] = args;
  if (isIterable(first)) return fromIterable(first as Iterable<Publisher<T>>);
  if (!isPublisher(first) || isPublisher(second)) return undefined;
  return first.stage as Stage<Publisher<T>>;
}

function innerOf<T>(value: Publisher<T> | T): Publisher<T> | Stage<T> {
  return isPublisher(value) ? (value as Publisher<T>) : fromArray([value as T]);
}

/** Joining several publishers. */
export abstract class FluxCombining<T> extends FluxFlattening<T> {
  /**
   * Runs publishers one after another. Each is subscribed to only when the one before completes.
   * @example Flux.concat(Mono.just(1), Flux.just(2, 3)).subscribe(console.log);
   */
  static concat<T>(sources: Publisher<Publisher<T>>, prefetch?: number): Flux<T>;
  static concat<T>(...sources: Several<Publisher<T>>): Flux<T>;
  static concat<T>(...args: unknown[]): Flux<T> {
    return concatenated("concat", args, false);
  }

  /**
   * Like `concat`, but an error waits until the rest have run.
   * @example Flux.concatDelayError(Mono.error<number>(new IOException("down")), Mono.just(2)).subscribe(console.log, console.log);
   */
  static concatDelayError<T>(sources: Publisher<Publisher<T>>, prefetch?: number): Flux<T>;
  static concatDelayError<T>(...sources: Publisher<T>[]): Flux<T>;
  static concatDelayError<T>(...args: unknown[]): Flux<T> {
    refuseForm(typeof args[1] === "boolean", "Flux.concatDelayError with delayUntilEnd");
    return concatenated("concatDelayError", args, true);
  }

  /**
   * Runs publishers together, and emits their values as they come.
   * @example Flux.merge(Mono.just("slow").delayElement(Duration.ofMillis(50)), Mono.just("fast")).subscribe(console.log);
   */
  static merge<T>(
    sources: Publisher<Publisher<T>>,
    concurrency?: number,
    prefetch?: number,
  ): Flux<T>;
  static merge<T>(...sources: Several<Publisher<T>>): Flux<T>;
  static merge<T>(prefetch: number, ...sources: Publisher<T>[]): Flux<T>;
  static merge<T>(...args: unknown[]): Flux<T> {
    const { sources, numbers } = partsOf<T>(args);
    const stream = streamOf<T>(args);
    const stage = stream
      ? flatMap(stream, innerOf, mergeOptions(numbers[0], numbers[1]))
      : merge(stagesOf(sources, "Flux.merge"), numbers[0] ?? XS_BUFFER, false);
    return newFlux("merge", stage, sources);
  }

  /**
   * Like `merge`, but an error waits until the rest have ended.
   * @example Flux.mergeDelayError(32, Mono.error<number>(new IOException("down")), Mono.just(2)).subscribe(console.log, console.log);
   */
  static mergeDelayError<T>(prefetch: number, ...sources: Publisher<T>[]): Flux<T> {
    return newFlux(
      "mergeDelayError",
      merge(stagesOf(sources, "Flux.mergeDelayError"), prefetch, true),
      sources,
    );
  }

  /**
   * Runs publishers together, but emits their values in the order of the publishers.
   * @example Flux.mergeSequential(Mono.just("slow").delayElement(Duration.ofMillis(50)), Mono.just("fast")).subscribe(console.log);
   */
  static mergeSequential<T>(
    sources: Publisher<Publisher<T>> | Iterable<Publisher<T>>,
    concurrency?: number,
    prefetch?: number,
  ): Flux<T>;
  static mergeSequential<T>(...sources: Publisher<T>[]): Flux<T>;
  static mergeSequential<T>(prefetch: number, ...sources: Publisher<T>[]): Flux<T>;
  static mergeSequential<T>(...args: unknown[]): Flux<T> {
    const { sources, numbers } = partsOf<T>(args);
    const stream = streamOf<T>(args);
    const options = stream
      ? mergeOptions(numbers[0], numbers[1])
      : mergeOptions(sources.length || 1, numbers[0]);
    return newFlux(
      "mergeSequential",
      mergeSequential(stream ?? fromArray(sources), innerOf, options),
      sources,
    );
  }

  /**
   * Follows the latest of a stream of publishers. Each new one cancels the one before.
   * @example Flux.switchOnNext(Flux.just(Flux.never<number>(), Flux.just(1, 2))).subscribe(console.log);
   */
  static switchOnNext<T>(sources: Publisher<Publisher<T>>): Flux<T> {
    return newFlux("switchOnNext", switchMap(stageOf(sources, "Flux.switchOnNext"), itself), [
      sources,
    ]);
  }

  /**
   * Puts together the first value of each source, then the second of each, until one runs out.
   * @example Flux.zip(Flux.just("a", "b", "c"), Flux.range(1, 2)).subscribe(console.log);
   */
  static zip<V extends unknown[]>(...sources: PublishersOf<V>): Flux<Tuple<V>>;
  static zip<A, B, R>(
    first: Publisher<A>,
    second: Publisher<B>,
    combine: Combiner<A, B, R>,
  ): Flux<R>;
  static zip<T, R>(sources: Iterable<Publisher<T>>, combine: Mapper<T[], R>): Flux<R>;
  static zip<T, R>(combine: Mapper<T[], R>, ...sources: Publisher<T>[]): Flux<R>;
  static zip(...args: unknown[]): Flux<unknown> {
    const { sources, combine, prefetch = XS_BUFFER } = combinationOf(args);
    refuseForm(
      isPublisher(args[0]) && sources.length === 1,
      "Flux.zip of a publisher of publishers",
    );
    return newFlux("zip", zip(stagesOf(sources, "Flux.zip"), combine, prefetch), sources);
  }

  /**
   * Whenever any source emits, combines the latest value of each.
   * @example Flux.combineLatest(Mono.just("tick "), Flux.range(1, 2), (label, n) => label + n).subscribe(console.log);
   */
  static combineLatest<A, B, R>(
    first: Publisher<A>,
    second: Publisher<B>,
    combine: Combiner<A, B, R>,
  ): Flux<R>;
  static combineLatest<T, R>(sources: Iterable<Publisher<T>>, combine: Mapper<T[], R>): Flux<R>;
  static combineLatest<T, R>(combine: Mapper<T[], R>, ...sources: Publisher<T>[]): Flux<R>;
  static combineLatest<V extends unknown[], R>(
    ...args: [...PublishersOf<V>, Mapper<V, R>]
  ): Flux<R>;
  static combineLatest(...args: unknown[]): Flux<unknown> {
    const { sources, combine, prefetch = XS_BUFFER } = combinationOf(args);
    const stage = combineLatest(stagesOf(sources, "Flux.combineLatest"), combine, prefetch);
    return newFlux("combineLatest", stage, sources);
  }

  /**
   * Races publishers, and follows the first to signal anything.
   * @example Flux.firstWithSignal(Flux.never<number>(), Flux.just(1, 2)).subscribe(console.log);
   */
  static firstWithSignal<T>(...args: Several<Publisher<T>>): Flux<T> {
    const sources = listOfSources(args);
    return newFlux(
      "firstWithSignal",
      race(stagesOf(sources, "Flux.firstWithSignal"), "signal"),
      sources,
    );
  }

  /**
   * Races publishers, and follows the first to emit a value.
   * @example Flux.firstWithValue(Flux.empty<number>(), Flux.just(1, 2)).subscribe(console.log);
   */
  static firstWithValue<T>(...args: Several<Publisher<T>>): Flux<T> {
    const sources = listOfSources(args);
    return newFlux(
      "firstWithValue",
      race(stagesOf(sources, "Flux.firstWithValue"), "value"),
      sources,
    );
  }

  /**
   * Emits other values first: given one by one, as a list, or by a publisher.
   * @example Flux.just(2, 3).startWith(1).subscribe(console.log);
   */
  startWith(...values: T[] | [Publisher<T>] | [Iterable<T>]): Flux<T> {
    const [only] = values;
    const opening = isPublisher(only)
      ? (only.stage as Stage<T>)
      : fromArray(listOfSources(values as Several<T>));
    return this.same("startWith", concat([opening, this.stage]), ...values);
  }

  /**
   * Emits these values after its own.
   * @example Flux.just(1).concatWithValues(2, 3).subscribe(console.log);
   */
  concatWithValues(...values: T[]): Flux<T> {
    return this.same("concatWithValues", concat([this.stage, fromArray(values)]), ...values);
  }

  /**
   * Pairs or combines each value with the one at the same position in another publisher.
   * @example Flux.just("a", "b").zipWith(Flux.range(1, 5), (letter, n) => letter + n).subscribe(console.log);
   */
  zipWith<U, R = Tuple2<T, U>>(other: Publisher<U>, combine?: Combiner<T, U, R>): Flux<R>;
  zipWith<U, R = Tuple2<T, U>>(
    other: Publisher<U>,
    prefetch: number,
    combine?: Combiner<T, U, R>,
  ): Flux<R>;
  zipWith(other: Publisher<unknown>, ...rest: unknown[]): Flux<unknown> {
    const prefetch = rest.find((argument) => typeof argument === "number") ?? XS_BUFFER;
    const combine = rest.find((argument) => typeof argument === "function") ?? Tuples.of;
    const sources = [this.stage, stageOf(other, "zipWith")];
    return this.same(
      "zipWith",
      zip(sources, ([a, b]) => combine(a, b), prefetch),
      other,
    );
  }

  /**
   * Pairs or combines each value with the element at the same position in a list.
   * @example Flux.just("a", "b").zipWithIterable([1, 2, 3]).subscribe(console.log);
   */
  zipWithIterable<U, R = Tuple2<T, U>>(others: Iterable<U>, combine?: Combiner<T, U, R>): Flux<R> {
    const pair = combine ?? (Tuples.of as unknown as Combiner<T, U, R>);
    return this.same("zipWithIterable", zipWithIterable(this.stage, others, pair));
  }

  /**
   * Combines each value with the latest from another publisher. Until that has one, values are dropped.
   * @example Flux.range(1, 2).withLatestFrom(Mono.just("kg"), (n, unit) => n + unit).subscribe(console.log);
   */
  withLatestFrom<U, R>(other: Publisher<U>, combine: Combiner<T, U, R>): Flux<R> {
    const stage = withLatestFrom(this.stage, stageOf(other, "withLatestFrom"), combine);
    return this.same("withLatestFrom", stage, other);
  }
}

function concatenated<T>(factory: string, args: readonly unknown[], delayError: boolean): Flux<T> {
  const { sources, numbers } = partsOf<T>(args);
  const stream = isIterable(args[0]) ? undefined : streamOf<T>(args);
  const stage = stream
    ? concatMap(stream, innerOf, {
        prefetch: numbers[0] ?? XS_BUFFER,
        errors: delayError ? "end" : "immediate",
      })
    : concat(stagesOf(sources, `Flux.${factory}`), delayError);
  return newFlux(factory, stage, sources);
}
