import { isObservable, type Observable } from "rxjs";
import type { Duration } from "../../jdk/duration.ts";
import type { Throwable } from "../../jdk/exceptions.ts";
import { Optional } from "../../jdk/optional.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import type { Combiner, Consumer, Mapper, Returned, Runnable, Supplier } from "../callbacks.ts";
import type { CompletableFuture } from "../concurrent/completable-future.ts";
import type { ContextView } from "../context.ts";
import { millisOf, requireFunction } from "../core/arguments.ts";
import type { Inner } from "../core/outlet.ts";
import { type Publisher, stageOf } from "../core/publisher.ts";
import { Mono } from "../mono.ts";
import { createMono, type MonoSink } from "../operators/create.ts";
import { fromFuture } from "../operators/future.ts";
import { whenAll, zipValues } from "../operators/gather.ts";
import { race } from "../operators/race.ts";
import { first, ignoreElements } from "../operators/reduce.ts";
import {
  defer,
  empty,
  fromCallable,
  fromObservable,
  fromRunnable,
  just,
  never,
} from "../operators/sources.ts";
import { delay } from "../operators/time.ts";
import { using, usingWhen } from "../operators/using.ts";
import { type Scheduler, Schedulers } from "../schedulers.ts";
import type { Tuple } from "../tuples.ts";
import {
  combinationOf,
  failing,
  listOfSources,
  type MonosOf,
  newMono,
  type Several,
  stagesOf,
} from "./build.ts";
import { Sequencing } from "./sequencing.ts";

/** The ways to make a Mono. */
export abstract class MonoSources<T> extends Sequencing<T, "Mono"> {
  /**
   * A Mono of a value that is already at hand. The argument is worked out now, not on subscription.
   * @example Mono.just("ready").subscribe(console.log);
   */
  static just<T>(value: T): Mono<T> {
    if (value instanceof Promise) {
      throw new UsageError(
        "Mono.just was given a blocking call without await. Write await before it, or use Mono.fromCallable.",
      );
    }
    return newMono("just", just(requireNonNull(value, "value")), [value]);
  }

  /**
   * Like `just`, but null or an empty `Optional` gives an empty Mono.
   * @example Mono.justOrEmpty<string>(null).defaultIfEmpty("nothing").subscribe(console.log);
   */
  static justOrEmpty<T>(value: Optional<T> | T | null | undefined): Mono<T> {
    const present = (value instanceof Optional ? value.orElse(null as T) : value) ?? undefined;
    return newMono("justOrEmpty", present === undefined ? empty() : just(present), [present]);
  }

  /**
   * A Mono that completes without a value.
   * @example Mono.empty().subscribe(console.log, null, () => console.log("done"));
   */
  static empty<T = never>(): Mono<T> {
    return newMono("empty", empty());
  }

  /**
   * A Mono that never signals anything.
   * @example Mono.never().timeout(Duration.ofSeconds(1)).subscribe(null, console.log);
   */
  static never<T = never>(): Mono<T> {
    return newMono("never", never());
  }

  /**
   * A Mono that fails. Given a function, it makes the error anew for each subscriber.
   * @example Mono.error(new IllegalStateException("sold out")).subscribe(null, console.log);
   */
  static error<T = never>(error: Throwable | Supplier<Throwable>): Mono<T> {
    return newMono("error", failing(error, "Mono.error"), [error]);
  }

  /**
   * Builds the real Mono only when something subscribes, and anew each time.
   * @example Mono.defer(() => Mono.just(Date.now())).subscribe(console.log);
   */
  static defer<T>(factory: () => Returned<Mono<T>>): Mono<T> {
    requireFunction(factory, "Mono.defer");
    return newMono(
      "defer",
      defer(() => factory(), "Mono"),
    );
  }

  /**
   * Like `defer`, and the function sees the subscriber's context.
   * @example
   * Mono.deferContextual((context) => Mono.just(context.getOrDefault("user", "guest"))).subscribe(console.log);
   */
  static deferContextual<T>(factory: (context: ContextView) => Returned<Mono<T>>): Mono<T> {
    return newMono("deferContextual", defer(requireFunction(factory, "Mono.deferContextual")));
  }

  /**
   * Calls a function for each subscriber, on that subscriber's thread. Null gives an empty Mono.
   * @example Mono.fromCallable(() => 6 * 7).subscribe(console.log);
   */
  static fromCallable<T>(callable: Supplier<T | null | undefined>): Mono<T> {
    return newMono("fromCallable", fromCallable(requireFunction(callable, "Mono.fromCallable")));
  }

  /**
   * The same as `fromCallable`. In Java, its function may not throw a checked exception.
   * @example Mono.fromSupplier(() => 6 * 7).subscribe(console.log);
   */
  static fromSupplier<T>(supplier: Supplier<T | null | undefined>): Mono<T> {
    return newMono("fromSupplier", fromCallable(requireFunction(supplier, "Mono.fromSupplier")));
  }

  /**
   * Runs an action for each subscriber, and completes without a value.
   * @example Mono.fromRunnable(() => console.log("ran")).subscribe();
   */
  static fromRunnable<T = void>(action: Runnable): Mono<T> {
    return newMono("fromRunnable", fromRunnable(requireFunction(action, "Mono.fromRunnable")));
  }

  /**
   * The result of a future, whose work has begun already. Given a function, it gets a new future
   * for each subscriber. Cancelling cancels the future, unless `suppressCancel` is set.
   * @example Mono.fromFuture(CompletableFuture.completedFuture("done")).subscribe(console.log);
   */
  static fromFuture<T>(
    future: CompletableFuture<T> | Supplier<CompletableFuture<T>>,
    suppressCancel = false,
  ): Mono<T> {
    if (future instanceof Promise) {
      throw new UsageError(
        "Mono.fromFuture needs a CompletableFuture. For a blocking call, use Mono.fromCallable.",
      );
    }
    const of = (given: CompletableFuture<T>) => fromFuture(given, suppressCancel);
    if (typeof future !== "function") return newMono("fromFuture", of(future));
    return newMono(
      "fromFuture",
      defer(() => after(future(), of) as Inner<T>),
    );
  }

  /**
   * The same as `fromFuture`.
   * @example Mono.fromCompletionStage(CompletableFuture.completedFuture("done")).subscribe(console.log);
   */
  static fromCompletionStage<T>(
    future: CompletableFuture<T> | Supplier<CompletableFuture<T>>,
  ): Mono<T> {
    return Mono.fromFuture(future);
  }

  /**
   * The first value of a publisher or an RxJS Observable, which is then cancelled.
   * @example Mono.from(Flux.just(1, 2)).subscribe(console.log);
   */
  static from<T>(source: Publisher<T> | Observable<T>): Mono<T> {
    if (source instanceof Mono) return source;
    const stage = isObservable(source) ? fromObservable(source) : stageOf(source, "Mono.from");
    return newMono("from", first(stage), [source]);
  }

  /**
   * Bridges a callback API: the function hands the result to a sink, whenever it has it.
   * @example Mono.create<string>((sink) => setTimeout(() => sink.success("late"), 100)).subscribe(console.log);
   */
  static create<T>(feed: Consumer<MonoSink<T>>): Mono<T> {
    return newMono("create", createMono(requireFunction(feed, "Mono.create")));
  }

  /**
   * Emits 0 after a time, on a thread of the `parallel` scheduler. No thread waits meanwhile.
   * @example Mono.delay(Duration.ofMillis(300)).subscribe(() => console.log("now"));
   */
  static delay(time: Duration, timer: Scheduler = Schedulers.parallel()): Mono<number> {
    return newMono("delay", delay(millisOf(time, "Mono.delay"), timer), [time]);
  }

  /**
   * Waits for a publisher to end, and ignores its values.
   * @example Mono.ignoreElements(Flux.just(1, 2)).subscribe(null, null, () => console.log("done"));
   */
  static ignoreElements<T>(source: Publisher<T>): Mono<T> {
    return newMono("ignoreElements", ignoreElements(stageOf(source, "Mono.ignoreElements")), [
      source,
    ]);
  }

  /**
   * Runs Monos together, and gives all their values once the slowest has come. If one fails or is
   * empty, so is the result, and the others are cancelled.
   * @example Mono.zip(Mono.just("Silent Orbit"), Mono.just(4.5)).subscribe((pair) => console.log(pair.getT1()));
   */
  static zip<V extends unknown[]>(...sources: MonosOf<V>): Mono<Tuple<V>>;
  /** Combines the values of two Monos with a function. */
  static zip<A, B, R>(first: Mono<A>, second: Mono<B>, combine: Combiner<A, B, R>): Mono<R>;
  /** Combines the values of a list of Monos with a function. */
  static zip<T, R>(sources: Iterable<Mono<T>>, combine: Mapper<T[], R>): Mono<R>;
  static zip<T, R>(combine: Mapper<T[], R>, ...sources: Mono<T>[]): Mono<R>;
  static zip(...args: unknown[]): Mono<unknown> {
    const { sources, combine } = combinationOf(args);
    return newMono("zip", zipValues(stagesOf(sources, "Mono.zip"), combine, false), sources);
  }

  /**
   * Like `zip`, but it lets every source finish before it fails.
   * @example Mono.zipDelayError(Mono.error(new IOException("down")), Mono.delay(Duration.ofMillis(100))).subscribe(null, console.log);
   */
  static zipDelayError<V extends unknown[]>(...sources: MonosOf<V>): Mono<Tuple<V>>;
  static zipDelayError<T, R>(sources: Iterable<Mono<T>>, combine: Mapper<T[], R>): Mono<R>;
  static zipDelayError<T, R>(combine: Mapper<T[], R>, ...sources: Mono<T>[]): Mono<R>;
  static zipDelayError(...args: unknown[]): Mono<unknown> {
    const { sources, combine } = combinationOf(args);
    const stage = zipValues(stagesOf(sources, "Mono.zipDelayError"), combine, true);
    return newMono("zipDelayError", stage, sources);
  }

  /**
   * Runs publishers together, and completes when they all have. Their values are ignored.
   * @example Mono.when(Mono.delay(Duration.ofMillis(100)), Mono.empty()).subscribe(null, null, () => console.log("all done"));
   */
  static when(...args: Several<Publisher<unknown>>): Mono<void> {
    const sources = listOfSources(args);
    return newMono("when", whenAll(stagesOf(sources, "Mono.when"), false), sources);
  }

  /**
   * Like `when`, but it lets every source finish before it fails.
   * @example Mono.whenDelayError(Mono.error(new IOException("down")), Mono.delay(Duration.ofMillis(100))).subscribe(null, console.log);
   */
  static whenDelayError(...args: Several<Publisher<unknown>>): Mono<void> {
    const sources = listOfSources(args);
    return newMono(
      "whenDelayError",
      whenAll(stagesOf(sources, "Mono.whenDelayError"), true),
      sources,
    );
  }

  /**
   * Races Monos. The first to signal anything wins, even with an error.
   * @example Mono.firstWithSignal(Mono.never<string>(), Mono.just("quick")).subscribe(console.log);
   */
  static firstWithSignal<T>(...args: Several<Mono<T>>): Mono<T> {
    const sources = listOfSources(args);
    return newMono(
      "firstWithSignal",
      race(stagesOf(sources, "Mono.firstWithSignal"), "signal"),
      sources,
    );
  }

  /**
   * Races Monos. The first value wins; it fails only if none has one.
   * @example Mono.firstWithValue(Mono.empty<string>(), Mono.just("found")).subscribe(console.log);
   */
  static firstWithValue<T>(...args: Several<Mono<T>>): Mono<T> {
    const sources = listOfSources(args);
    return newMono(
      "firstWithValue",
      race(stagesOf(sources, "Mono.firstWithValue"), "value"),
      sources,
    );
  }

  /**
   * Gets a resource for each subscriber, and releases it however the Mono ends.
   * @example Mono.using(() => "file", (file) => Mono.just("read " + file), () => console.log("closed")).subscribe(console.log);
   */
  static using<S, T>(
    acquire: Supplier<S>,
    use: (resource: S) => Returned<Mono<T>>,
    release?: Consumer<S>,
    eager = true,
  ): Mono<T> {
    return newMono("using", using({ acquire, use, release, eager, isMono: true }));
  }

  /**
   * Like `using`, where getting and releasing the resource are publishers too, as in a transaction.
   * @example
   * Mono.usingWhen(Mono.just("tx"), () => Mono.just("saved"), () => Mono.fromRunnable(() => console.log("commit")))
   *   .subscribe(console.log);
   */
  static usingWhen<S, T>(
    resource: Publisher<S>,
    use: (resource: S) => Returned<Mono<T>>,
    onComplete: (resource: S) => Returned<Publisher<unknown>>,
    onError?: (resource: S, error: Throwable) => Returned<Publisher<unknown>>,
    onCancel?: (resource: S) => Returned<Publisher<unknown>>,
  ): Mono<T> {
    const usage = { use, onComplete, onError, onCancel, isMono: true };
    return newMono("usingWhen", usingWhen(stageOf(resource, "Mono.usingWhen"), usage), [resource]);
  }
}
