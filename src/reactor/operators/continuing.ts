/* `onErrorContinue` catches nothing itself. It tells the operators above it, through the context. */
import type { Throwable } from "../../jdk/exceptions.ts";
import type { Mapper, Predicate } from "../callbacks.ts";
import type { Context } from "../context.ts";
import type { Upstream } from "../core/operator.ts";
import type { Outlet } from "../core/outlet.ts";
import { type Stage, stage } from "../core/stage.ts";
import { Exceptions, suppressing } from "../exceptions.ts";

const STRATEGY_KEY = "reactor.onNextError.localStrategy";

export interface ContinueStrategy {
  matches: Predicate<Throwable>;
  report(error: Throwable, value: unknown): unknown;
}

export function contextWrite<T>(source: Stage<T>, change: Mapper<Context, Context>): Stage<T> {
  return stage((out) => {
    const ifNull = "The context modifier returned null";
    out.compute(
      () => change(out.context),
      ifNull,
      (context) => out.forward(source, {}, context),
    );
  });
}

/** `"stop"` shields the operators above from a strategy that is set below. */
export function withStrategy<T>(source: Stage<T>, strategy: ContinueStrategy | "stop"): Stage<T> {
  return contextWrite(source, (context) => context.put(STRATEGY_KEY, strategy));
}

/** A value that caused an error. The value is null where the operator no longer knows it. */
export interface Mishap {
  error: Throwable;
  value: unknown;
}

/** Skips a value that caused an error if a subscriber asked for that, and fails if not. */
export function skipOrFail<R>(
  out: Outlet<R>,
  { error: wrapped, value }: Mishap,
  skip: () => void,
  fail: (error: Throwable) => void,
): void {
  const error = Exceptions.unwrap(wrapped);
  const strategy = out.context.getOrDefault<ContinueStrategy | "stop">(STRATEGY_KEY, "stop");
  if (strategy === "stop") return fail(error);
  const failAnew = (thrown: Throwable): void => fail(suppressing(thrown, error));
  const onMatch = (matches: boolean): void => {
    if (!matches) return fail(error);
    out.note(`onErrorContinue: skipped ${error.name}`);
    out.call(() => strategy.report(error, value), skip, failAnew);
  };
  out.call(() => strategy.matches(error), onMatch, failAnew);
}

/** The error handler of an operator that takes one value at a time. */
export function replaceOrFail<R>(
  out: Outlet<R>,
  upstream: Upstream,
  value: unknown,
): (error: Throwable) => void {
  return (error) => skipOrFail(out, { error, value }, () => upstream.request(1), upstream.fail);
}
