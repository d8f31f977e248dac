import type { Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull } from "../../jdk/program-errors.ts";
import { after } from "../../jdk/steps.ts";
import { afterwards, mayBlock } from "../../simulation/blocking.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";
import { dropError } from "../core/guard.ts";
import { assemble } from "../core/publisher.ts";
import { stage } from "../core/stage.ts";
import { Exceptions } from "../exceptions.ts";
import { Flux } from "../flux.ts";
import { Mono } from "../mono.ts";
import { SignalType } from "../signal.ts";
import type { Channel } from "./channels.ts";
import { EmissionException, type EmitFailureHandler, EmitResult } from "./emit-result.ts";
import { type Result, SharedResult } from "./shared-result.ts";

const NOT_SERIAL =
  "Spec. Rule 1.3 - onSubscribe, onNext, onError and onComplete signaled to a Subscriber MUST be signaled serially.";

abstract class Sink {
  #emitting?: SimulatedThread;

  /** Fails the sink, and says whether it could. */
  abstract tryEmitError(error: Throwable): EmitResult;

  /** Fails the sink. If it has ended already, the error is logged. */
  emitError(error: Throwable, onFailure: EmitFailureHandler): void {
    const onRefusal = (result: EmitResult): unknown =>
      result === EmitResult.FAIL_TERMINATED && dropError(error);
    return this.insist(SignalType.ON_ERROR, () => this.tryEmitError(error), onFailure, onRefusal);
  }

  /** @internal A sink takes signals from one thread at a time. */
  protected attempt(method: string, emit: () => EmitResult): EmitResult {
    const { thread } = world();
    const outer = this.#emitting;
    if (outer && outer !== thread) return EmitResult.FAIL_NON_SERIALIZED;
    return mayBlock(`${method}()`, () => {
      this.#emitting = thread;
      const result = emit();
      afterwards(() => (this.#emitting = outer));
      return result;
    }) as EmitResult;
  }

  /** @internal */
  protected insist(
    type: SignalType,
    attempt: () => EmitResult,
    onFailure: EmitFailureHandler,
    onRefusal?: (result: EmitResult) => unknown,
  ): void {
    return after(attempt(), (first) => {
      let result = first;
      while (result.isFailure() && onFailure?.(type, result)) result = attempt();
      if (result === EmitResult.FAIL_NON_SERIALIZED) throw new EmissionException(NOT_SERIAL);
      return result.isFailure() ? onRefusal?.(result) : undefined;
    }) as void;
  }
}

/** A sink for any number of values. `Sinks.many()` makes one. */
export class ManySink<T> extends Sink {
  /** @internal */
  constructor(private readonly channel: Channel<T>) {
    super();
  }

  /** Emits a value, and says whether it could. A result that is ignored may be a value lost. */
  tryEmitNext(value: T): EmitResult {
    requireNonNull(value, "t is null in sink.next(t)");
    return this.attempt("tryEmitNext", () => this.channel.offer(value));
  }

  /** Completes the sink, and says whether it could. */
  tryEmitComplete(): EmitResult {
    return this.attempt("tryEmitComplete", () => this.channel.end());
  }

  tryEmitError(error: Throwable): EmitResult {
    return this.attempt("tryEmitError", () => this.channel.end(error));
  }

  /** Emits a value. If there is no room for it, the sink fails. */
  emitNext(value: T, onFailure: EmitFailureHandler): void {
    const overflow = (): Throwable =>
      Exceptions.failWithOverflow("Backpressure overflow during Sinks.Many#emitNext");
    const onRefusal = (result: EmitResult): unknown =>
      result === EmitResult.FAIL_OVERFLOW && this.emitError(overflow(), onFailure);
    return this.insist(SignalType.ON_NEXT, () => this.tryEmitNext(value), onFailure, onRefusal);
  }

  /** Completes the sink. */
  emitComplete(onFailure: EmitFailureHandler): void {
    return this.insist(SignalType.ON_COMPLETE, () => this.tryEmitComplete(), onFailure);
  }

  /** How many subscribers it has. */
  currentSubscriberCount(): number {
    return this.channel.subscribers();
  }

  /** The side that subscribers see. */
  asFlux(): Flux<T> {
    return new Flux(assemble(this.channel.stage, { name: "asFlux", type: "Flux" }));
  }
}

/** A sink for one result, which every subscriber gets, early or late. `Sinks.one()` makes one. */
export class OneSink<T> extends Sink {
  readonly #shared = new SharedResult<T>();

  /** Completes with a value, and says whether it could. */
  tryEmitValue(value: T | null): EmitResult {
    return this.#settle("tryEmitValue", { value: value ?? undefined });
  }

  /** Completes without a value, and says whether it could. */
  tryEmitEmpty(): EmitResult {
    return this.#settle("tryEmitEmpty", {});
  }

  tryEmitError(error: Throwable): EmitResult {
    return this.#settle("tryEmitError", { error });
  }

  /** Completes with a value, unless it has a result already. */
  emitValue(value: T | null, onFailure: EmitFailureHandler): void {
    return this.insist(SignalType.ON_NEXT, () => this.tryEmitValue(value), onFailure);
  }

  /** Completes without a value, unless it has a result already. */
  emitEmpty(onFailure: EmitFailureHandler): void {
    return this.insist(SignalType.ON_COMPLETE, () => this.tryEmitEmpty(), onFailure);
  }

  /** How many subscribers are waiting. */
  currentSubscriberCount(): number {
    return this.#shared.waiting.size;
  }

  /** The side that subscribers see. */
  asMono(): Mono<T> {
    const source = stage<T>((out) => this.#shared.join(out));
    return new Mono(assemble(source, { name: "asMono", type: "Mono" }));
  }

  #settle(method: string, result: Result<T>): EmitResult {
    if (this.#shared.result) return EmitResult.FAIL_TERMINATED;
    return this.attempt(method, () => {
      this.#shared.settle(result);
      return EmitResult.OK;
    });
  }
}
