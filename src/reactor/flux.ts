import type { Duration } from "../jdk/duration.ts";
import { mayBlock } from "../simulation/blocking.ts";
import { CORES } from "../simulation/world.ts";
import { build } from "./api/build.ts";
import { FluxBatching } from "./api/flux-batching.ts";
import { NOT_SIMULATED } from "./api/not-simulated.ts";
import type { Consumer, Mapper, Returned } from "./callbacks.ts";
import { requirePositive } from "./core/arguments.ts";
import { SMALL_BUFFER } from "./core/demand.ts";
import { notSimulatedOn, refuseForm } from "./core/not-simulated.ts";
import { assemble, type OperatorCall, type Publisher } from "./core/publisher.ts";
import type { Stage } from "./core/stage.ts";
import { type Disposable, disposableOf } from "./disposable.ts";
import {
  autoConnect,
  type Connectable,
  type Connection,
  publish,
  publishWithin,
  refCount,
  replay,
} from "./hot/connectable.ts";
import { historyOf } from "./hot/replay.ts";
import { cache } from "./hot/shared-result.ts";
import type { Mono } from "./mono.ts";
import { splitInto } from "./operators/rails.ts";
import { first } from "./operators/reduce.ts";
import { groupBy } from "./operators/window.ts";
import { ParallelFlux } from "./parallel-flux.ts";
import { type Scheduler, Schedulers } from "./schedulers.ts";

/** Any number of values over time, then completion or an error. Nothing runs until something subscribes. */
export class Flux<out T> extends FluxBatching<T> {
  /** @internal */
  get kind(): "Flux" {
    return "Flux";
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
   * Splits the values by key, into a Flux for each. Groups that nobody reads stall the rest.
   * @example
   * Flux.range(1, 5)
   *   .groupBy((n) => (n % 2 === 0 ? "even" : "odd"))
   *   .flatMap((group) => group.count().map((count) => group.key() + ": " + count))
   *   .subscribe(console.log);
   */
  groupBy<Key, V = T>(
    keyOf: Mapper<T, Key>,
    valueOf?: Mapper<T, V>,
    prefetch?: number,
  ): Flux<GroupedFlux<Key, V>>;
  groupBy<Key>(keyOf: Mapper<T, Key>, prefetch: number): Flux<GroupedFlux<Key, T>>;
  groupBy<Key>(
    keyOf: Mapper<T, Key>,
    second?: Mapper<T, unknown> | number,
    third = SMALL_BUFFER,
  ): unknown {
    const valueOf = typeof second === "function" ? second : (value: T) => value;
    const prefetch = requirePositive(typeof second === "number" ? second : third, "prefetch");
    const wrap = (key: Key, group: Stage<unknown>): GroupedFlux<Key, unknown> =>
      new GroupedFlux(key, group);
    return this.same("groupBy", groupBy(this.stage, { keyOf, valueOf, prefetch, wrap }));
  }

  /**
   * Makes it hot: subscribers share one run, and a late one misses what has gone. The run stops
   * when the last one leaves, and starts anew for the next.
   * @example
   * const ticks = Flux.interval(Duration.ofMillis(100)).take(3).share();
   * ticks.subscribe((n) => console.log("early " + n));
   * ticks.delaySubscription(Duration.ofMillis(150)).subscribe((n) => console.log("late " + n));
   */
  share(): Flux<T> {
    return this.same("share", refCount(publish(this.stage, SMALL_BUFFER), 1));
  }

  /**
   * Shares one run, of which every subscriber gets the first value.
   * @example Flux.just(1, 2).shareNext().subscribe(console.log);
   */
  shareNext(): Mono<T> {
    return this.toMono("shareNext", cache(first(this.stage)));
  }

  /**
   * Runs the source once, for the first subscriber, and replays it to the rest: all of it, the last
   * so many values, or those up to an age.
   * @example
   * const menu = Flux.just("dal", "roti").doOnSubscribe(() => console.log("fetching")).cache();
   * menu.concatWith(menu).subscribe(console.log);
   */
  cache(sizeOrAge?: number | Duration, age?: Duration | Scheduler, _timer?: Scheduler): Flux<T> {
    return this.same(
      "cache",
      autoConnect(replay(this.stage, historyOf([sizeOrAge, age])), 1),
      sizeOrAge,
      age,
    );
  }

  /**
   * Gathers subscribers for one shared run, which starts at `connect()`.
   * @example
   * const shared = Flux.just(1, 2).publish();
   * shared.subscribe(console.log);
   * shared.connect();
   */
  publish(prefetch?: number): ConnectableFlux<T>;
  /** Shares one run among the chains that `select` builds on it. */
  publish<R>(select: (shared: Flux<T>) => Returned<Publisher<R>>, prefetch?: number): Flux<R>;
  publish<R>(
    first: number | ((shared: Flux<T>) => Returned<Publisher<R>>) = SMALL_BUFFER,
    prefetch = SMALL_BUFFER,
  ): unknown {
    if (typeof first === "number") {
      return this.connectable(
        "publish",
        publish(this.stage, requirePositive(first, "bufferSize")),
        [],
      );
    }
    return this.same(
      "publish",
      publishWithin<T, R>(this.stage, prefetch, (shared) => first(new Flux(shared))),
    );
  }

  /**
   * Like `publish`, and a late subscriber gets the past too: all of it, so many values, or those up to an age.
   * @example
   * const shared = Flux.just(1, 2, 3).replay(2);
   * shared.connect();
   * shared.subscribe(console.log);
   */
  replay(
    sizeOrAge?: number | Duration,
    age?: Duration | Scheduler,
    _timer?: Scheduler,
  ): ConnectableFlux<T> {
    const args = [sizeOrAge, age];
    return this.connectable("replay", replay(this.stage, historyOf(args)), args);
  }

  /**
   * Deals the values out to rails, four unless given. They run together only after `runOn`.
   * @example
   * Flux.range(1, 4)
   *   .parallel(2)
   *   .runOn(Schedulers.parallel())
   *   .map((n) => n + " on " + Thread.currentThread().getName())
   *   .sequential()
   *   .subscribe(console.log);
   */
  parallel(rails: number = CORES, prefetch = SMALL_BUFFER): ParallelFlux<T> {
    const split = splitInto(this.stage, requirePositive(rails, "parallelism"), prefetch);
    return new ParallelFlux(this.same("parallel", split.rail, rails), split);
  }

  private connectable(name: string, shared: Connectable<T>, args: unknown[]): ConnectableFlux<T> {
    return new ConnectableFlux(
      assemble(shared.stage, { name, type: "Flux", upstream: this, args }),
      shared,
    );
  }
}

/** The values that `groupBy` found under one key. */
export class GroupedFlux<out Key, out T> extends Flux<T> {
  readonly #key: Key;

  /** @internal */
  constructor(key: Key, stage: Stage<T>) {
    super(stage);
    this.#key = key;
  }

  /**
   * The key that its values have in common.
   * @example Flux.just("dal", "roti").groupBy((dish) => dish.length).subscribe((group) => console.log(group.key()));
   */
  key(): Key {
    return this.#key;
  }

  override toString(): string {
    return "UnicastGroupedFlux";
  }
}

function disposableFor<T>(connection: Connection<T>): Disposable {
  return disposableOf(
    () => connection.disconnect(),
    () => connection.isStale,
  );
}

/** A Flux whose subscribers share one run of the source, which starts when it is connected. */
export class ConnectableFlux<out T> extends Flux<T> {
  readonly #shared: Connectable<T>;

  /** @internal */
  constructor(stage: Stage<T>, shared: Connectable<T>) {
    super(stage);
    this.#shared = shared;
  }

  /**
   * Subscribes to the source now. Disposing of the result stops it.
   * @example Flux.just(1, 2).doOnNext(console.log).publish().connect();
   */
  connect(): Disposable {
    refuseForm(arguments.length > 0, "connect with a callback");
    return mayBlock("connect()", () => disposableFor(this.#shared.connect())) as Disposable;
  }

  /**
   * Connects once so many have subscribed, and never disconnects.
   * @example Flux.just(1, 2).publish().autoConnect().subscribe(console.log);
   */
  autoConnect(subscribers = 1, onConnect?: Consumer<Disposable>): Flux<T> {
    if (subscribers === 0) {
      const connection = this.connect();
      onConnect?.(connection);
      return this;
    }
    const stage = autoConnect(this.#shared, requirePositive(subscribers, "n"), (out, connection) =>
      out.call(
        () => onConnect?.(disposableFor(connection)),
        () => {},
      ),
    );
    return this.same("autoConnect", stage, subscribers);
  }

  /**
   * Connects once so many have subscribed, and disconnects when all have left, or a while after.
   * @example Flux.interval(Duration.ofMillis(100)).publish().refCount().take(2).subscribe(console.log);
   */
  refCount(subscribers = 1, grace?: Duration, timer: Scheduler = Schedulers.parallel()): Flux<T> {
    const wait = grace && { millis: grace.toMillis(), scheduler: timer };
    return this.same(
      "refCount",
      refCount(this.#shared, requirePositive(subscribers, "n"), wait),
      subscribers,
      grace,
    );
  }
}

notSimulatedOn(Flux.prototype, "Flux", [...NOT_SIMULATED.both, ...NOT_SIMULATED.flux]);
notSimulatedOn(Flux, "Flux", NOT_SIMULATED.fluxFactories);
