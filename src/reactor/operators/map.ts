import { IllegalStateException, type Throwable } from "../../jdk/exceptions.ts";
import { requireNonNull } from "../../jdk/program-errors.ts";
import type { Combiner, Mapper, Predicate } from "../callbacks.ts";
import type { ContextView } from "../context.ts";
import { operator } from "../core/operator.ts";
import type { Stage } from "../core/stage.ts";
import { replaceOrFail } from "./continuing.ts";

/** Where `handle` and `generate` put their result: at most one value in each call. */
export interface SynchronousSink<T> {
  /** Emits a value. */
  next(value: T): void;
  /** Fails the chain. */
  error(error: Throwable): void;
  /** Completes the chain. */
  complete(): void;
  /** The subscriber's context. */
  contextView(): ContextView;
}

export function map<T, R>(source: Stage<T>, mapper: Mapper<T, R>): Stage<R> {
  return operator(source, (out, upstream) => {
    const emit = (result: R): void => out.next(result);
    const ifNull = "The mapper [lambda] returned a null value.";
    return {
      next: (value) =>
        out.compute(() => mapper(value), ifNull, emit, replaceOrFail(out, upstream, value)),
    };
  });
}

export function mapNotNull<T, R>(
  source: Stage<T>,
  mapper: Mapper<T, R | null | undefined>,
): Stage<R> {
  return operator(source, (out, upstream) => ({
    next(value) {
      const onResult = (result: R | null | undefined): void => {
        if (result !== null && result !== undefined) out.next(result);
        else upstream.request(1);
      };
      out.call(() => mapper(value), onResult, replaceOrFail(out, upstream, value));
    },
  }));
}

export function filter<T>(source: Stage<T>, predicate: Predicate<T>): Stage<T> {
  return operator(source, (out, upstream) => ({
    next(value) {
      const onResult = (passes: boolean): void => (passes ? out.next(value) : upstream.request(1));
      out.call(() => predicate(value), onResult, replaceOrFail(out, upstream, value));
    },
  }));
}

export function handle<T, R>(
  source: Stage<T>,
  handler: (value: T, sink: SynchronousSink<R>) => unknown,
): Stage<R> {
  return operator(source, (out, upstream) => ({
    next(value) {
      const sink = new HandleSink<R>(out.context);
      const onError = replaceOrFail(out, upstream, value);
      const onReturn = (): void => {
        const { result, ending } = sink;
        if (result) out.next(result.value);
        if (ending?.error) onError(ending.error);
        else if (ending) {
          upstream.cancel();
          out.complete();
        } else if (!result) upstream.request(1);
      };
      out.call(() => handler(value, sink), onReturn, onError);
    },
  }));
}

class HandleSink<R> implements SynchronousSink<R> {
  result?: { value: R };
  ending?: { error?: Throwable };

  constructor(private readonly context: ContextView) {}

  next(value: R): void {
    if (this.result) throw new IllegalStateException("Cannot emit more than one data");
    this.requireOpen("emit");
    this.result = { value: requireNonNull(value, "data") };
  }

  error(error: Throwable): void {
    this.requireOpen("error");
    this.ending = { error: requireNonNull(error, "error") };
  }

  complete(): void {
    this.requireOpen("complete");
    this.ending = {};
  }

  contextView(): ContextView {
    return this.context;
  }

  private requireOpen(verb: string): void {
    if (this.ending) throw new IllegalStateException(`Cannot ${verb} after a complete or error`);
  }
}

/** Emits each running total. Without a seed, the first value is the first total. */
export function accumulate<T, A>(source: Stage<T>, add: Combiner<A, T, A>, seed?: A): Stage<A> {
  return operator(source, (out, upstream) => {
    let total = seed;
    const emit = (result: A): void => out.next((total = result));
    return {
      next(value) {
        if (total === undefined) return emit(value as unknown as A);
        const ifNull = "The accumulator returned a null value";
        out.compute(() => add(total!, value), ifNull, emit, upstream.fail);
      },
    };
  });
}
