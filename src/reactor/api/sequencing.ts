// oxlint-disable unicorn/no-thenable -- `then` is the name of an operator in Reactor.
import { UsageError } from "../../jdk/program-errors.ts";
import { box, type Boxed } from "../../simulation/awaited.ts";
import { XS_BUFFER } from "../core/demand.ts";
import { type Publisher, stageOf } from "../core/publisher.ts";
import type { Flux } from "../flux.ts";
import type { Mono } from "../mono.ts";
import { andThen } from "../operators/chain.ts";
import { concat } from "../operators/concat.ts";
import { merge } from "../operators/flat-map.ts";
import { race } from "../operators/race.ts";
import { ignoreElements } from "../operators/reduce.ts";
import type { Kind, Like, Same } from "./chain.ts";
import { Timing } from "./timing.ts";

/** Hides Reactor's `then` from the compiler's idea of a promise. Every publisher fits it. */
export type NotAPromise = Publisher<unknown> & { readonly notAPromise?: never };

function complainOfAwait(): never {
  throw new UsageError(
    "A Mono or a Flux was awaited, which does not run it. To wait for its value, call block(), " +
      "as in: await mono.block(). To go on building a chain, take the await away.",
  );
}

/** Putting another publisher after, or beside, this one. */
export abstract class Sequencing<T, K extends Kind> extends Timing<T, K> {
  /**
   * Ignores the values, and keeps only the completion or the error.
   * @example Flux.just(1, 2).then().subscribe(null, null, () => console.log("done"));
   */
  then(this: NotAPromise): Mono<void>;
  /** Waits for completion, ignoring any values, and then subscribes to `other`. */
  then<R>(this: NotAPromise, other: Mono<R>): Mono<R>;
  /** Not Reactor's: it lets an async function return a publisher. */
  then(resolve: (boxed: Boxed<Same<K, T>>) => void): void;
  then(other?: Mono<unknown> | ((boxed: Boxed<Same<K, T>>) => void), reject?: unknown): unknown {
    if (other === undefined) return this.toMono("then", ignoreElements(this.stage));
    if (typeof other !== "function") {
      // Reactor builds the same class as for thenEmpty.
      const maker = { name: "thenEmpty", type: "Mono", upstream: this.stage.maker } as const;
      return this.toMono("then", { ...andThen(this.stage, stageOf(other, "then")), maker }, other);
    }
    if (reject) return other(box(this as unknown as Same<K, T>, complainOfAwait));
    throw new UsageError(
      "then takes a Mono, not a function: a Mono is not a promise. To use the value, call map or flatMap.",
    );
  }

  /**
   * Waits for completion, and then for another publisher's. It emits no value.
   * @example Mono.just(1).thenEmpty(Mono.empty()).subscribe(null, null, () => console.log("done"));
   */
  thenEmpty(other: Publisher<void>): Mono<void> {
    return this.toMono("thenEmpty", andThen(this.stage, stageOf(other, "thenEmpty")), other);
  }

  /**
   * Waits for completion, ignoring any values, and then emits those of `other`.
   * @example Mono.just("ignored").thenMany(Flux.just(1, 2)).subscribe(console.log);
   */
  thenMany<R>(other: Publisher<R>): Flux<R> {
    const stage = concat([ignoreElements<R>(this.stage), stageOf(other, "thenMany")]);
    return this.toFlux("thenMany", stage, other);
  }

  /**
   * Emits its own values, and after them those of `other`.
   * @example Mono.just(1).concatWith(Flux.just(2, 3)).subscribe(console.log);
   */
  concatWith(other: Publisher<T>): Flux<T> {
    return this.toFlux("concatWith", concat([this.stage, stageOf(other, "concatWith")]), other);
  }

  /**
   * Runs together with `other`, and emits the values of both as they come.
   * @example Mono.just("slow").delayElement(Duration.ofMillis(50)).mergeWith(Mono.just("fast")).subscribe(console.log);
   */
  mergeWith(other: Publisher<T>): Flux<T> {
    const stage = merge([this.stage, stageOf(other, "mergeWith")], XS_BUFFER, false);
    return this.toFlux("mergeWith", stage, other);
  }

  /**
   * Races against `other`. The first to signal wins, and the loser is cancelled.
   * @example Mono.never<string>().or(Mono.just("backup")).subscribe(console.log);
   */
  or(other: Like<K, T>): Same<K, T> {
    return this.same("or", race([this.stage, stageOf<T>(other, "or")], "signal"), other);
  }
}
