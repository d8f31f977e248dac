import { map as rxMap } from "rxjs";
import type { Duration } from "../jdk/duration.ts";
import { IllegalStateException, type Throwable } from "../jdk/exceptions.ts";
import { Optional } from "../jdk/optional.ts";
import { requireNonNull } from "../jdk/program-errors.ts";
import { build } from "./api/build.ts";
import { MonoSources } from "./api/mono-sources.ts";
import { NOT_SIMULATED } from "./api/not-simulated.ts";
import type { Combiner, Consumer, Mapper, Predicate, Returned, Supplier } from "./callbacks.ts";
import type { CompletableFuture } from "./concurrent/completable-future.ts";
import { millisOf, requireFunction } from "./core/arguments.ts";
import { orUnbounded } from "./core/demand.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";
import { passThrough, piped } from "./core/operator.ts";
import { type OperatorCall, type Publisher, stageOf } from "./core/publisher.ts";
import type { Stage } from "./core/stage.ts";
import { Flux } from "./flux.ts";
import { cache, expiring, invalidating, type Result } from "./hot/shared-result.ts";
import {
  andThen,
  delayUntil,
  filterValueWhen,
  flatMapMany,
  flatMapValue,
} from "./operators/chain.ts";
import { concat } from "./operators/concat.ts";
import { flattenIterable } from "./operators/flatten-iterable.ts";
import { toFuture } from "./operators/future.ts";
import { whenAll, zipValues } from "./operators/gather.ts";
import { map } from "./operators/map.ts";
import { peekOutcome } from "./operators/peek.ts";
import { first, hasElement, ignoreElements, single, singleOptional } from "./operators/reduce.ts";
import { repeatWhen } from "./operators/resubscribe.ts";
import { just, suppliedError } from "./operators/sources.ts";
import { block } from "./operators/subscribe.ts";
import { take } from "./operators/take.ts";
import { publishResultOn } from "./operators/threads.ts";
import { delayElement } from "./operators/time.ts";
import { Scheduler, Schedulers } from "./schedulers.ts";
import { type Tuple2, Tuples } from "./tuples.ts";

/** At most one value, later: or none, or an error. Nothing runs until something subscribes. */
export class Mono<out T> extends MonoSources<T> {
  /** @internal */
  get kind(): "Mono" {
    return "Mono";
  }

  /** @internal */
  protected build<R>(stage: Stage<R>, call: OperatorCall): Publisher<R> {
    return build(stage, call);
  }

  /** @internal */
  protected companion<R>(stage: Stage<R>): Flux<R> {
    return new Flux(stage);
  }

  /**
   * Goes on with the Mono that `mapper` makes from the value: one call after another.
   * @example Mono.just(7).flatMap((id) => Mono.just("order " + id)).subscribe(console.log);
   */
  flatMap<R>(mapper: (value: T) => Returned<Mono<R>>): Mono<R> {
    return this.same("flatMap", flatMapValue(this.stage, requireFunction(mapper, "flatMap")));
  }

  /**
   * Goes on with the Flux that `mapper` makes from the value. Two more functions may make one from
   * the error and from the completion.
   * @example Mono.just(3).flatMapMany((count) => Flux.range(1, count)).subscribe(console.log);
   */
  flatMapMany<R>(
    mapper: (value: T) => Returned<Publisher<R>>,
    onError?: ((error: Throwable) => Returned<Publisher<R>>) | null,
    onComplete?: (() => Returned<Publisher<R>>) | null,
  ): Flux<R> {
    if (onError || onComplete)
      return this.flux().flatMap(mapper, onError ?? null, onComplete ?? null);
    return this.toFlux(
      "flatMapMany",
      flatMapMany(this.stage, requireFunction(mapper, "flatMapMany")),
    );
  }

  /**
   * Emits each element of the list that `mapper` makes from the value.
   * @example Mono.just("dal,roti").flatMapIterable((text) => text.split(",")).subscribe(console.log);
   */
  flatMapIterable<R>(mapper: Mapper<T, Iterable<R>>): Flux<R> {
    return this.toFlux("flatMapIterable", flattenIterable(this.stage, mapper, Infinity));
  }

  /**
   * Keeps the value only if the publisher that `test` makes from it emits `true`.
   * @example Mono.just(7).filterWhen((id) => Mono.just(id > 5)).subscribe(console.log);
   */
  filterWhen(test: (value: T) => Returned<Publisher<boolean>>): Mono<T> {
    return this.same(
      "filterWhen",
      filterValueWhen(this.stage, requireFunction(test, "filterWhen")),
    );
  }

  /**
   * Runs together with another Mono, and pairs or combines the two values.
   * @example Mono.just("stars: ").zipWith(Mono.just(4), (label, n) => label + n).subscribe(console.log);
   */
  zipWith<U, R = Tuple2<T, U>>(other: Mono<U>, combine?: Combiner<T, U, R>): Mono<R> {
    const pair = ([a, b]: unknown[]) => (combine ?? Tuples.of)(a as T, b as U) as R;
    const stage = zipValues([this.stage, stageOf(other, "zipWith")], pair, false);
    return this.same("zipWith", stage, other);
  }

  /**
   * Like `flatMap`, but it keeps this value too, and pairs or combines the two.
   * @example Mono.just(7).zipWhen((id) => Mono.just("order " + id)).subscribe(console.log);
   */
  zipWhen<U, R = Tuple2<T, U>>(
    next: (value: T) => Returned<Mono<U>>,
    combine?: Combiner<T, U, R>,
  ): Mono<R> {
    requireFunction(next, "zipWhen");
    const paired = (others: Stage<U>, value: T): Stage<R> =>
      map(others, (other) => (combine ?? Tuples.of)(value, other) as R);
    return this.same("zipWhen", flatMapValue<T, R, U>(this.stage, next, paired));
  }

  /**
   * Runs together with another publisher, and completes when both have.
   * @example Mono.just(1).and(Mono.just(2)).subscribe(null, null, () => console.log("both done"));
   */
  and(other: Publisher<unknown>): Mono<void> {
    return this.same("and", whenAll([this.stage, stageOf(other, "and")], false), other);
  }

  /**
   * Waits for completion, ignoring any value, and then emits this one.
   * @example Mono.empty().thenReturn("saved").subscribe(console.log);
   */
  thenReturn<R>(value: R): Mono<R> {
    return this.same(
      "thenReturn",
      andThen(this.stage, just(requireNonNull(value, "value"))),
      value,
    );
  }

  /**
   * Runs `action` with the value or, if the Mono is empty, with null.
   * @example Mono.empty().doOnSuccess((value) => console.log("got " + value)).subscribe();
   */
  doOnSuccess(action: Consumer<T | null>): Mono<T> {
    const onSuccess = requireFunction(action, "doOnSuccess");
    return this.same("doOnSuccess", peekOutcome(this.stage, { onSuccess }));
  }

  /**
   * Holds the value back for a time. An error or an empty completion is not delayed.
   * @example Mono.just("late").delayElement(Duration.ofMillis(200)).subscribe(console.log);
   */
  delayElement(time: Duration, timer: Scheduler = Schedulers.parallel()): Mono<T> {
    return this.same(
      "delayElement",
      delayElement(this.stage, millisOf(time, "delayElement"), timer),
      time,
    );
  }

  /**
   * Holds the value back until the publisher that `trigger` makes from it has completed.
   * @example Mono.just("order").delayUntil(() => Mono.delay(Duration.ofMillis(100))).subscribe(console.log);
   */
  delayUntil(trigger: (value: T) => Returned<Publisher<unknown>>): Mono<T> {
    return this.same("delayUntil", delayUntil(this.stage, requireFunction(trigger, "delayUntil")));
  }

  /**
   * Completes empty if the value has not come within a time. Unlike `timeout`, it does not fail.
   * @example Mono.never().take(Duration.ofMillis(100)).subscribe(null, null, () => console.log("gave up"));
   */
  take(time: Duration, timer?: Scheduler): Mono<T> {
    return this.takeFor(time, timer);
  }

  /**
   * Moves the stages BELOW this one to a scheduler's thread.
   * @example
   * Mono.delay(Duration.ofMillis(10))
   *   .publishOn(Schedulers.boundedElastic())
   *   .subscribe(() => console.log(Thread.currentThread().getName()));
   */
  publishOn(scheduler: Scheduler): Mono<T> {
    const stage = publishResultOn(this.stage, Scheduler.required(scheduler, "publishOn"));
    return this.same("publishOn", stage, scheduler);
  }

  /**
   * Subscribes again while it is empty, each time a companion emits. The companion is fed 0, 1, 2…
   * @example
   * let polls = 0;
   * Mono.fromCallable(() => (++polls < 3 ? null : "ready"))
   *   .repeatWhenEmpty(5, (rounds) => rounds.delayElements(Duration.ofMillis(100)))
   *   .subscribe(console.log);
   */
  repeatWhenEmpty(
    most: number,
    companionOf: (rounds: Flux<number>) => Returned<Publisher<unknown>>,
  ): Mono<T>;
  repeatWhenEmpty(companionOf: (rounds: Flux<number>) => Returned<Publisher<unknown>>): Mono<T>;
  repeatWhenEmpty(...args: unknown[]): Mono<T> {
    const most = args.length > 1 ? orUnbounded(args[0] as number) : Infinity;
    const companionOf = args.at(-1) as (rounds: Flux<number>) => Publisher<unknown>;
    const exceeded = suppliedError(
      () => new IllegalStateException("Exceeded maximum number of repeats"),
    );
    const repeated = repeatWhen(this.stage, (rounds) => {
      const numbered = piped(
        rounds,
        rxMap((_, index) => index),
      );
      const limited =
        most === Infinity ? numbered : concat([take(numbered, most, false), exceeded]);
      return companionOf(new Flux(limited));
    });
    return this.same("repeatWhenEmpty", first(repeated), args[0]);
  }

  /**
   * Whether there is a value.
   * @example Mono.empty().hasElement().subscribe(console.log);
   */
  hasElement(): Mono<boolean> {
    return this.same("hasElement", hasElement(this.stage));
  }

  /**
   * Ignores the value, and keeps only the completion or the error.
   * @example Mono.just(1).ignoreElement().subscribe(console.log, null, () => console.log("done"));
   */
  ignoreElement(): Mono<T> {
    return this.same("ignoreElement", ignoreElements(this.stage));
  }

  /**
   * Fails with `NoSuchElementException` if there is no value.
   * @example Mono.empty().single().subscribe(null, console.log);
   */
  single(): Mono<T> {
    return this.same("single", single(this.stage, "fail"));
  }

  /**
   * Wraps the value in an `Optional`, which is empty if there is none.
   * @example Mono.empty().singleOptional().subscribe(console.log);
   */
  singleOptional(): Mono<Optional<T>> {
    return this.same("singleOptional", singleOptional(this.stage));
  }

  /**
   * Runs the source once, and gives every subscriber that result, for ever or for a time. An error
   * is kept too.
   * @example
   * const token = Mono.fromCallable(() => Math.random()).cache(Duration.ofMinutes(5));
   * token.concatWith(token).subscribe(console.log);
   */
  cache(life?: Duration, timer?: Scheduler): Mono<T>;
  /** Keeps a value, an error and an empty result each for a time of its own. Zero keeps nothing. */
  cache(
    ofValue: Mapper<T, Duration>,
    ofError: Mapper<Throwable, Duration>,
    ofEmpty: Supplier<Duration>,
    timer?: Scheduler,
  ): Mono<T>;
  cache(life?: Duration | Mapper<T, Duration>, ...rest: unknown[]): Mono<T> {
    if (life === undefined) return this.same("cache", cache(this.stage));
    const [ofError, ofEmpty] = rest as [Mapper<Throwable, Duration>, Supplier<Duration>];
    const lifeOf: Mapper<Result<T>, Duration> = ({ value, error }) => {
      if (typeof life !== "function") return life;
      if (error) return ofError(error);
      return value === undefined ? ofEmpty() : life(value);
    };
    const timer = rest.find((each) => each instanceof Scheduler) ?? Schedulers.parallel();
    return this.same("cache", cache(this.stage, expiring(lifeOf, timer)), life);
  }

  /**
   * Keeps the value until a subscriber finds it stale. Errors are not kept.
   * @example Mono.fromCallable(() => Date.now()).cacheInvalidateIf((at) => Date.now() - at > 1000).subscribe(console.log);
   */
  cacheInvalidateIf(isStale: Predicate<T>): Mono<T> {
    return this.same("cacheInvalidateIf", cache(this.stage, invalidating(isStale)));
  }

  /**
   * Like `cache`, but the source is cancelled if everyone leaves before it has a result.
   * @example
   * const call = Mono.delay(Duration.ofMillis(100)).share();
   * call.zipWith(call).subscribe(console.log);
   */
  share(): Mono<T> {
    return this.same("share", cache(this.stage, { cancelsUnwanted: true }));
  }

  /**
   * The same chain, as a Flux.
   * @example Mono.just(1).flux().startWith(0).subscribe(console.log);
   */
  flux(): Flux<T> {
    return this.toFlux("flux", { ...passThrough(this.stage), shortcut: this.stage.shortcut });
  }

  /**
   * Subscribes now, and gives a future of the value.
   * @example console.log(await Mono.just("done").toFuture().join());
   */
  toFuture<V>(this: Publisher<V>): CompletableFuture<V> {
    return toFuture(this.stage);
  }

  /**
   * Subscribes, and holds this thread until the value comes: null if there is none. It throws on
   * an event loop or a `parallel` thread. Write `await` before it.
   * @example console.log(await Mono.just("ready").delayElement(Duration.ofMillis(100)).block());
   */
  block(timeout?: Duration): Promise<T | null> {
    return block(this.stage, { name: "block", timeout: timeout && millisOf(timeout, "block") });
  }

  /**
   * Like `block`, with the value in an `Optional`.
   * @example console.log(await Mono.empty().blockOptional());
   */
  blockOptional(timeout?: Duration): Promise<Optional<T>> {
    const read = {
      name: "blockOptional",
      timeout: timeout && millisOf(timeout, "blockOptional"),
    } as const;
    return block(this.stage, read).then((value) => Optional.ofNullable(value));
  }
}

notSimulatedOn(Mono.prototype, "Mono", [...NOT_SIMULATED.both, ...NOT_SIMULATED.mono]);
notSimulatedOn(Mono, "Mono", NOT_SIMULATED.monoFactories);
