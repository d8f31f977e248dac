import { ClassCastException } from "../../jdk/exceptions.ts";
import { requireNonNull } from "../../jdk/program-errors.ts";
import type { Mapper, Predicate, Returned } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { requireFunction } from "../core/arguments.ts";
import { type ClassOf, isInstance, javaNameOf, type InstanceOf } from "../core/classes.ts";
import type { Publisher } from "../core/publisher.ts";
import { stageOf } from "../core/publisher.ts";
import type { Stage } from "../core/stage.ts";
import type { Flux } from "../flux.ts";
import { expand, expandDeep } from "../operators/expand.ts";
import { defaultIfEmpty, switchIfEmpty } from "../operators/fallback.ts";
import { filter, handle, map, mapNotNull, type SynchronousSink } from "../operators/map.ts";
import { dematerialize, materialize } from "../operators/materialize.ts";
import { first } from "../operators/reduce.ts";
import { defer } from "../operators/sources.ts";
import type { Signal } from "../signal.ts";
import { Chain, type Kind, type Like, type Same } from "./chain.ts";

/** Changing values, and what to do when there are none. */
export abstract class Transforming<T, K extends Kind> extends Chain<T, K> {
  /**
   * Turns each value into another. For a function that returns a Mono or a Flux, use `flatMap`.
   * @example Flux.just(1, 2, 3).map((n) => n * 10).subscribe(console.log);
   */
  map<R>(mapper: Mapper<T, R>): Same<K, R> {
    return this.same("map", map(this.stage, requireFunction(mapper, "map")));
  }

  /**
   * Like `map`, but a null result is left out instead of being an error.
   * @example Flux.just(1, 2, 3).mapNotNull((n) => (n === 2 ? null : n)).subscribe(console.log);
   */
  mapNotNull<R>(mapper: Mapper<T, R | null | undefined>): Same<K, R> {
    return this.same("mapNotNull", mapNotNull(this.stage, requireFunction(mapper, "mapNotNull")));
  }

  /**
   * Keeps only the values that pass a test.
   * @example Flux.range(1, 6).filter((n) => n % 2 === 0).subscribe(console.log);
   */
  filter(test: Predicate<T>): Same<K, T> {
    return this.same("filter", filter(this.stage, requireFunction(test, "filter")));
  }

  /**
   * Maps, filters and fails in one step: for each value, the handler may emit one, or end the chain.
   * @example Flux.range(1, 4).handle<string>((n, sink) => n > 2 && sink.next("#" + n)).subscribe(console.log);
   */
  handle<R>(handler: (value: T, sink: SynchronousSink<R>) => unknown): Same<K, R> {
    return this.same("handle", handle(this.stage, requireFunction(handler, "handle")));
  }

  /**
   * Treats each value as of a class, and fails on one that is not.
   * @example Flux.just<unknown>("a", "b").cast(String).map((s) => s.toUpperCase()).subscribe(console.log);
   */
  cast<C extends ClassOf>(type: C): Same<K, InstanceOf<C>> {
    const check = (value: T): InstanceOf<C> => {
      if (isInstance(value, type)) return value as InstanceOf<C>;
      const actual = javaNameOf(Object(value).constructor);
      throw new ClassCastException(`Cannot cast ${actual} to ${javaNameOf(type)}`);
    };
    return this.same("cast", map(this.stage, check));
  }

  /**
   * Keeps only the values of a class.
   * @example Flux.just<unknown>("a", 1, "b").ofType(String).subscribe(console.log);
   */
  ofType<C extends ClassOf>(type: C): Same<K, InstanceOf<C>> {
    const kept: Stage<unknown> = filter(this.stage, (value) => isInstance(value, type));
    return this.same("ofType", kept as Stage<InstanceOf<C>>);
  }

  /**
   * Emits a value of its own if the source completes without any.
   * @example Mono.empty<string>().defaultIfEmpty("nothing found").subscribe(console.log);
   */
  defaultIfEmpty(fallback: T): Same<K, T>;
  defaultIfEmpty<V>(this: Publisher<never>, fallback: V): Same<K, V>;
  defaultIfEmpty(fallback: T): Same<K, T> {
    const stage = defaultIfEmpty(this.stage, requireNonNull(fallback, "value"));
    return this.same("defaultIfEmpty", stage, fallback);
  }

  /**
   * Goes on with another publisher if the source completes without a value. The argument is built
   * either way: wrap it in `Mono.defer` if building it does work.
   * @example Mono.empty<string>().switchIfEmpty(Mono.just("from the backup")).subscribe(console.log);
   */
  switchIfEmpty(other: Like<K, T>): Same<K, T>;
  switchIfEmpty<V>(this: Publisher<never>, other: Like<K, V>): Same<K, V>;
  switchIfEmpty(other: Like<K, T>): Same<K, T> {
    const stage = switchIfEmpty(this.stage, stageOf<T>(other, "switchIfEmpty"));
    return this.same("switchIfEmpty", stage, other);
  }

  /**
   * Emits each value and feeds it to `expander`, whose values are treated alike, level by level.
   * @example Mono.just(1).expand((page) => (page < 3 ? Mono.just(page + 1) : Mono.empty())).subscribe(console.log);
   */
  expand(expander: (value: T) => Returned<Publisher<T>>, _capacityHint?: number): Flux<T> {
    return this.toFlux("expand", expand(this.stage, requireFunction(expander, "expand")));
  }

  /**
   * Like `expand`, but it follows each branch to its end before it starts the next.
   * @example Mono.just(1).expandDeep((n) => (n < 4 ? Flux.just(2 * n, 2 * n + 1) : Flux.empty())).subscribe(console.log);
   */
  expandDeep(expander: (value: T) => Returned<Publisher<T>>, _capacityHint?: number): Flux<T> {
    return this.toFlux(
      "expandDeep",
      expandDeep(this.stage, requireFunction(expander, "expandDeep")),
    );
  }

  /**
   * Turns each signal into a `Signal` value, so that an error can be handled as data.
   * @example Flux.just(1).materialize().subscribe(console.log);
   */
  materialize(): Same<K, Signal<T>> {
    return this.same("materialize", materialize(this.stage, this.kind === "Mono"));
  }

  /**
   * Turns `Signal` values back into signals.
   * @example Flux.just(1).materialize().dematerialize().subscribe(console.log);
   */
  dematerialize<V>(this: Publisher<Signal<V>>): Same<K, V>;
  dematerialize(): Same<K, unknown> {
    const signals = this.stage as Stage<unknown> as Stage<Signal<unknown>>;
    return this.same("dematerialize", dematerialize(signals, this.kind === "Mono"));
  }

  /**
   * Applies a reusable piece of chain, once, as the chain is built.
   * @example Flux.range(1, 5).transform((numbers) => numbers.skip(1).take(2)).subscribe(console.log);
   */
  transform<R>(extend: (chain: Same<K, T>) => Publisher<R>): Same<K, R> {
    const result = this.as(requireFunction(extend, "transform"));
    const stage = stageOf(result, "transform");
    if (result instanceof Chain && result.kind === this.kind) return result as Same<K, R>;
    return this.same("transform", this.fitted(defer(() => stage)), result);
  }

  /**
   * Like `transform`, but applied anew for each subscriber.
   * @example Flux.range(1, 5).transformDeferred((numbers) => numbers.take(2)).subscribe(console.log);
   */
  transformDeferred<R>(extend: (chain: Same<K, T>) => Returned<Publisher<R>>): Same<K, R> {
    return this.same(
      "transformDeferred",
      defer(() => this.as(extend)),
    );
  }

  /**
   * Like `transformDeferred`, and the function also sees the subscriber's context.
   * @example
   * Mono.just("Hello ")
   *   .transformDeferredContextual((text, context) => text.map((t) => t + context.get("user")))
   *   .contextWrite(Context.of("user", "asha"))
   *   .subscribe(console.log);
   */
  transformDeferredContextual<R>(
    extend: (chain: Same<K, T>, context: ContextView) => Returned<Publisher<R>>,
  ): Same<K, R> {
    const stage = defer((context) => this.as((chain) => extend(chain, context)));
    return this.same("transformDeferredContextual", stage);
  }

  private fitted<R>(stage: Stage<R>): Stage<R> {
    return this.kind === "Mono" ? first(stage) : stage;
  }
}
