import { isObservable, type Observable } from "rxjs";
import { Duration } from "../../jdk/duration.ts";
import { IllegalArgumentException, type Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import { failingFast } from "../../jdk/util/modification.ts";
import type { Combiner, Consumer, Returned, Supplier } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { isIterable, millisOf, requireFunction, requireNotNegative } from "../core/arguments.ts";
import { refuseForm } from "../core/not-simulated.ts";
import { passThrough } from "../core/operator.ts";
import type { Inner } from "../core/outlet.ts";
import { type Publisher, stageOf } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import { Flux } from "../flux.ts";
import { createFlux, type FluxSink, OverflowStrategy } from "../operators/create.ts";
import { generate } from "../operators/generate.ts";
import type { SynchronousSink } from "../operators/map.ts";
import {
  defer,
  empty,
  fromArray,
  fromIterable,
  fromObservable,
  just,
  never,
  range,
} from "../operators/sources.ts";
import { interval } from "../operators/time.ts";
import { using, usingWhen } from "../operators/using.ts";
import { Scheduler, Schedulers } from "../schedulers.ts";
import { failing, newFlux } from "./build.ts";
import { Sequencing } from "./sequencing.ts";

function ofValues<T>(values: readonly T[]): Stage<T> {
  if (values.length !== 1) return fromArray(values);
  const maker = { name: "Flux.just(one)", type: "Flux" } as const;
  return { ...just(requireNonNull(values[0], "value")), maker };
}

function iterableOf<T>(values: Iterable<T>, factory: string): Iterable<T> {
  if (isIterable(requireNonNull(values, "iterable"))) return values;
  throw new UsageError(`${factory} needs a list, or something else that can be iterated over.`);
}

/** The ways to make a Flux. */
export abstract class FluxSources<T> extends Sequencing<T, "Flux"> {
  /**
   * A Flux of values that are already at hand.
   * @example Flux.just("dal", "roti", "rice").subscribe(console.log);
   */
  static just<T>(...values: T[]): Flux<T> {
    return newFlux("just", ofValues(values), values);
  }

  /**
   * A Flux of an array's elements.
   * @example Flux.fromArray(["dal", "roti"]).subscribe(console.log);
   */
  static fromArray<T>(values: readonly T[]): Flux<T> {
    return newFlux("fromArray", ofValues([...iterableOf(values, "Flux.fromArray")]));
  }

  /**
   * A Flux of a collection's elements, read anew for each subscriber.
   * @example Flux.fromIterable(new Set(["dal", "roti"])).subscribe(console.log);
   */
  static fromIterable<T>(values: Iterable<T>): Flux<T> {
    return newFlux(
      "fromIterable",
      fromIterable(failingFast(iterableOf(values, "Flux.fromIterable"))),
    );
  }

  /**
   * A Flux of a stream's elements. A stream can be read once, so give a function to subscribe again.
   * @example Flux.fromStream(() => ["dal", "roti"].values()).subscribe(console.log);
   */
  static fromStream<T>(stream: Iterable<T> | Supplier<Iterable<T>>): Flux<T> {
    const supply = typeof stream === "function" ? stream : () => stream;
    return newFlux(
      "fromStream",
      defer(() => after(supply(), (values) => fromIterable(values)) as Inner<T>),
    );
  }

  /**
   * `count` whole numbers, from `start` up.
   * @example Flux.range(5, 3).subscribe(console.log);
   */
  static range(start: number, count: number): Flux<number> {
    if (count < 0) throw new IllegalArgumentException(`count >= required but it was ${count}`);
    return newFlux("range", range(start, count), [start, count]);
  }

  /**
   * A Flux that completes without a value.
   * @example Flux.empty().subscribe(console.log, null, () => console.log("done"));
   */
  static empty<T = never>(): Flux<T> {
    return newFlux("empty", empty());
  }

  /**
   * A Flux that never signals anything.
   * @example Flux.never().timeout(Duration.ofSeconds(1)).subscribe(null, console.log);
   */
  static never<T = never>(): Flux<T> {
    return newFlux("never", never());
  }

  /**
   * A Flux that fails. Given a function, it makes the error anew for each subscriber.
   * @example Flux.error(new IllegalStateException("sold out")).subscribe(null, console.log);
   */
  static error<T = never>(error: Throwable | Supplier<Throwable>): Flux<T> {
    refuseForm(arguments[1] === true, "Flux.error that waits for a request");
    return newFlux("error", failing(error, "Flux.error"), [error]);
  }

  /**
   * Builds the real publisher only when something subscribes, and anew each time.
   * @example Flux.defer(() => Flux.just(Date.now())).subscribe(console.log);
   */
  static defer<T>(factory: () => Returned<Publisher<T>>): Flux<T> {
    requireFunction(factory, "Flux.defer");
    return newFlux(
      "defer",
      defer(() => factory()),
    );
  }

  /**
   * Like `defer`, and the function sees the subscriber's context.
   * @example Flux.deferContextual((context) => Flux.just(context.size())).subscribe(console.log);
   */
  static deferContextual<T>(factory: (context: ContextView) => Returned<Publisher<T>>): Flux<T> {
    return newFlux("deferContextual", defer(requireFunction(factory, "Flux.deferContextual")));
  }

  /**
   * A Flux of any publisher, or of an RxJS Observable, whose values are buffered until requested.
   * @example Flux.from(Mono.just(1)).subscribe(console.log);
   */
  static from<T>(source: Publisher<T> | Observable<T>): Flux<T> {
    if (source instanceof Flux) return source;
    if (isObservable(source)) return newFlux("from", fromObservable(source));
    return newFlux("from", passThrough(stageOf(source, "Flux.from")), [source]);
  }

  /**
   * Emits 0, 1, 2… at a fixed rate, for ever. It fails if a tick has not been requested.
   * @example Flux.interval(Duration.ofMillis(100)).take(3).subscribe(console.log);
   */
  static interval(period: Duration, timer?: Scheduler): Flux<number>;
  /** The same, with a time of its own before the first tick. */
  static interval(first: Duration, period: Duration, timer?: Scheduler): Flux<number>;
  static interval(first: Duration, second?: Duration | Scheduler, third?: Scheduler): Flux<number> {
    const period = second instanceof Duration ? second : first;
    const timer = second instanceof Scheduler ? second : (third ?? Schedulers.parallel());
    const millis = requireNotNegative(millisOf(period, "Flux.interval"), "period");
    return newFlux("interval", interval(millisOf(first, "Flux.interval"), millis, timer), [
      first,
      second,
    ]);
  }

  /**
   * Calls a function for each value that is requested. It emits one, or ends the Flux.
   * @example Flux.generate<number>((sink) => sink.next(Math.random())).take(2).subscribe(console.log);
   */
  static generate<T>(step: Consumer<SynchronousSink<T>>): Flux<T>;
  /** The same, with a state that each call hands on to the next. */
  static generate<T, S>(
    initial: Supplier<S>,
    step: Combiner<S, SynchronousSink<T>, S>,
    cleanup?: Consumer<S>,
  ): Flux<T>;
  static generate<T>(
    first: (sink: SynchronousSink<T>) => unknown,
    step?: Combiner<unknown, SynchronousSink<T>, unknown>,
    cleanup?: Consumer<unknown>,
  ): Flux<T> {
    const generation = step
      ? { initial: first as Supplier<unknown>, step, cleanup }
      : { initial: () => null, step: (_: unknown, sink: SynchronousSink<T>) => first(sink) };
    return newFlux("generate", generate<unknown, T>(generation));
  }

  /**
   * Bridges a listener API: the function pushes values into a sink, whenever it has them.
   * @example Flux.create<string>((sink) => sink.next("a").next("b").complete()).subscribe(console.log);
   */
  static create<T>(
    feed: Consumer<FluxSink<T>>,
    overflow: OverflowStrategy = OverflowStrategy.BUFFER,
  ): Flux<T> {
    return newFlux("create", createFlux(requireFunction(feed, "Flux.create"), overflow));
  }

  /**
   * Like `create`, for values that come from one thread only.
   * @example Flux.push<string>((sink) => sink.next("a").complete()).subscribe(console.log);
   */
  static push<T>(
    feed: Consumer<FluxSink<T>>,
    overflow: OverflowStrategy = OverflowStrategy.BUFFER,
  ): Flux<T> {
    return newFlux("push", createFlux(requireFunction(feed, "Flux.push"), overflow));
  }

  /**
   * Gets a resource for each subscriber, and releases it however the Flux ends.
   * @example Flux.using(() => "file", () => Flux.just("line 1", "line 2"), () => console.log("closed")).subscribe(console.log);
   */
  static using<S, T>(
    acquire: Supplier<S>,
    use: (resource: S) => Returned<Publisher<T>>,
    release?: Consumer<S>,
    eager = true,
  ): Flux<T> {
    return newFlux("using", using({ acquire, use, release, eager, isMono: false }));
  }

  /**
   * Like `using`, where getting and releasing the resource are publishers too, as in a transaction.
   * @example
   * Flux.usingWhen(Mono.just("tx"), () => Flux.just(1, 2), () => Mono.fromRunnable(() => console.log("commit")))
   *   .subscribe(console.log);
   */
  static usingWhen<S, T>(
    resource: Publisher<S>,
    use: (resource: S) => Returned<Publisher<T>>,
    onComplete: (resource: S) => Returned<Publisher<unknown>>,
    onError?: (resource: S, error: Throwable) => Returned<Publisher<unknown>>,
    onCancel?: (resource: S) => Returned<Publisher<unknown>>,
  ): Flux<T> {
    const usage = { use, onComplete, onError, onCancel, isMono: false };
    return newFlux("usingWhen", usingWhen(stageOf(resource, "Flux.usingWhen"), usage), [resource]);
  }
}
