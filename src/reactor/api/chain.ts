/*
 * The public classes are built in layers, one topic a file. Those that Mono and Flux share start
 * here. `K` says which of the two a chain is, so that each operator is declared once.
 */
import type { Throwable } from "../../jdk/exceptions.ts";
import { mayBlock } from "../../simulation/blocking.ts";
import type { Consumer, Mapper, Runnable } from "../callbacks.ts";
import { Context, type ContextView } from "../context.ts";
import { calledAs, listen } from "../core/listen.ts";
import { passThrough } from "../core/operator.ts";
import { type OperatorCall, Publisher } from "../core/publisher.ts";
import { builtBy } from "../names/reactor-names.ts";
import type { Stage, Subscription } from "../core/stage.ts";
import type { Disposable } from "../disposable.ts";
import type { Flux } from "../flux.ts";
import type { Mono } from "../mono.ts";
import { checkpoint } from "../operators/checkpoint.ts";
import { contextWrite } from "../operators/continuing.ts";
import { subscribe } from "../operators/subscribe.ts";
import { BaseSubscriber, receiverOf, type Subscriber } from "../subscriber.ts";

export type Kind = "Mono" | "Flux";

/** A Mono for a Mono, and a Flux for a Flux. */
export type Same<K extends Kind, T> = { Mono: Mono<T>; Flux: Flux<T> }[K];

/** What may stand in for a chain: for a Mono only a Mono, and for a Flux either. */
export type Like<K extends Kind, T> = { Mono: Mono<T>; Flux: Publisher<T> }[K];

/** Subscribing, and what belongs to a subscription as a whole. */
export abstract class Chain<T, K extends Kind> extends Publisher<T> {
  /** @internal */
  abstract get kind(): K;

  /** @internal */
  protected abstract build<R>(stage: Stage<R>, call: OperatorCall): Publisher<R>;

  /** @internal */
  protected same<R>(name: string, stage: Stage<R>, ...args: unknown[]): Same<K, R> {
    return this.build(stage, { name, type: this.kind, upstream: this, args }) as Same<K, R>;
  }

  /** @internal */
  protected toMono<R>(name: string, stage: Stage<R>, ...args: unknown[]): Mono<R> {
    return this.build(stage, { name, type: "Mono", upstream: this, args }) as Mono<R>;
  }

  /** @internal */
  protected toFlux<R>(name: string, stage: Stage<R>, ...args: unknown[]): Flux<R> {
    return this.build(stage, { name, type: "Flux", upstream: this, args }) as Flux<R>;
  }

  /**
   * Starts the chain and asks for everything. It does not wait for the result. If a callback
   * blocks this thread on the way, write `await` before it.
   * @example Flux.just(1, 2).subscribe(console.log, console.error, () => console.log("done"));
   */
  subscribe(
    onNext?: Consumer<T> | null,
    onError?: Consumer<Throwable> | null,
    onComplete?: Runnable | null,
    contextOrOnSubscribe?: Context | Consumer<Subscription>,
  ): Disposable;
  /** Starts the chain for a subscriber that controls its own demand. */
  subscribe(subscriber: BaseSubscriber<T> | Subscriber<T>): void;
  subscribe(
    first?: Consumer<T> | BaseSubscriber<T> | Subscriber<T> | null,
    onError?: Consumer<Throwable> | null,
    onComplete?: Runnable | null,
    last?: Context | Consumer<Subscription>,
  ): unknown {
    if (first && typeof first === "object") return this.subscribeWith(first);
    const start = last instanceof Context ? { context: last } : { onSubscribe: last };
    const callbacks = { onNext: first as Consumer<T> | null, onError, onComplete, ...start };
    return mayBlock("subscribe()", () => subscribe(this.stage, callbacks, this.kind === "Mono"));
  }

  /**
   * Starts the chain for a subscriber, and gives that subscriber back.
   * @example Flux.range(1, 3).subscribeWith(new BaseSubscriber<number>()).dispose();
   */
  subscribeWith<S extends BaseSubscriber<T> | Subscriber<T>>(subscriber: S): S {
    const isBase = subscriber instanceof BaseSubscriber;
    const receiver = isBase ? BaseSubscriber.receiverOf<T>(subscriber) : receiverOf(subscriber);
    const context = isBase ? subscriber.currentContext() : undefined;
    return mayBlock("subscribe()", () => {
      listen(this.stage, receiver, calledAs("subscribe"), context);
      return subscriber;
    }) as S;
  }

  /**
   * Adds to the context that the stages ABOVE this one see.
   * @example
   * Mono.deferContextual((context) => Mono.just(context.get("user")))
   *   .contextWrite(Context.of("user", "asha"))
   *   .subscribe(console.log);
   */
  contextWrite(change: ContextView | Mapper<Context, Context>): Same<K, T> {
    const modify = typeof change === "function" ? change : (old: Context) => old.putAll(change);
    return this.same("contextWrite", contextWrite(this.stage, modify));
  }

  /**
   * Passes the whole chain to a function, and gives whatever that returns.
   * @example Flux.just(1, 2).as((numbers) => numbers.count()).subscribe(console.log);
   */
  as<R>(convert: (chain: Same<K, T>) => R): R {
    return convert(this as unknown as Same<K, T>);
  }

  /**
   * Changes nothing, but keeps Reactor from taking shortcuts between the stages on either side.
   * @example Flux.range(1, 3).hide().subscribe(console.log);
   */
  hide(): Same<K, T> {
    return this.same("hide", passThrough(this.stage));
  }

  /**
   * Marks a place in the chain. An error that passes it gets a suppressed exception that names it.
   * @example Mono.just(1).checkpoint("after the lookup").subscribe(console.log);
   */
  checkpoint(description?: string | null, _forceStackTrace?: boolean): Same<K, T> {
    const step = description ? `checkpoint("${description}")` : "checkpoint()";
    const maker = { name: "checkpoint", type: this.kind, upstream: this.stage.maker, step };
    return this.same("checkpoint", { ...checkpoint(this.stage, description), maker }, description);
  }

  /**
   * Names the chain. A timeout's message then uses that name.
   * @example Mono.never().name("ratings").timeout(Duration.ofSeconds(1)).subscribe(null, console.log);
   */
  name(label: string): Same<K, T> {
    const maker = { name: "name", type: this.kind, upstream: this.stage.maker, label };
    return this.same("name", { ...passThrough(this.stage), maker }, label);
  }

  /** The name of Reactor's class for the last stage. Printing a chain does not run it. */
  override toString(): string {
    return this.stage.maker?.step ?? builtBy(this.stage.maker).className;
  }
}
