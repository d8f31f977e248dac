/* What a StepVerifier has been told to expect and to do, in Reactor's own words. */
import { equals } from "../../../jdk/equality.ts";
import { stringOf } from "../../../jdk/format.ts";
import { after } from "../../../jdk/steps.ts";
import type { Signal } from "../../../reactor/signal.ts";
import type { MaybeBlocking } from "../../../simulation/blocking.ts";

/** A signal, or the subscription that comes before them all. */
export type Event<T> = Signal<T> | "onSubscribe";

/** `more` takes the signal and stays. `over` ends without it, and leaves it to the next step. */
export type Verdict = "met" | "more" | "over" | { problem: string };

export type Check<T> = (signal: Signal<T>, seen: number) => MaybeBlocking<Verdict>;

export type Step<T> = { description: string } & (
  | { kind: "subscription" }
  /** `seen` counts the signals that this step has taken already. */
  | { kind: "signal"; check: Check<T> }
  /** These run as soon as they are reached, unless they follow a task. */
  | { kind: "request"; amount: number }
  | { kind: "cancel" }
  | { kind: "record"; start(): T[] }
  | { kind: "recorded"; check(values: T[]): MaybeBlocking<Verdict> }
  /** These are tasks, for the thread that verifies. */
  | { kind: "wait" | "silence"; millis: number }
  | { kind: "run"; action(): unknown }
);

export function unless(isMet: boolean, problem: () => string): Verdict {
  return isMet ? "met" : { problem: problem() };
}

export function instead(expected: string, signal: unknown): Verdict {
  return { problem: `expected: ${expected}; actual: ${signal}` };
}

export function nextEquals<T>(value: T): Check<T> {
  return (signal) => {
    if (!signal.isOnNext()) return instead(`onNext(${stringOf(value)})`, signal);
    const problem = () =>
      `expected value: ${stringOf(value)}; actual value: ${stringOf(signal.get())}`;
    return unless(equals(value, signal.get()), problem);
  };
}

export function nextMatches<T>(test: (value: T) => MaybeBlocking<boolean>): Check<T> {
  return (signal) => {
    if (!signal.isOnNext()) return instead("onNext()", signal);
    const problem = () => `predicate failed on value: ${stringOf(signal.get())}`;
    return after(test(signal.get()!), (isMet) => unless(isMet, problem));
  };
}

export function nextCount<T>(count: number): Check<T> {
  return (signal, seen) => {
    if (signal.isOnNext()) return seen + 1 < count ? "more" : "met";
    return { problem: `expected: count = ${count}; actual: counted = ${seen}; signal: ${signal}` };
  };
}

export function nextSequence<T>(values: T[]): Check<T> {
  return (signal, seen) => {
    const [expected, all] = [stringOf(values[seen]), `iterable: ${stringOf(values)}`];
    if (!signal.isOnNext()) {
      return { problem: `expected next value: ${expected}; actual signal: ${signal}; ${all}` };
    }
    if (equals(values[seen], signal.get())) return seen + 1 < values.length ? "more" : "met";
    return { problem: `expected : onNext(${expected}); actual: ${stringOf(signal.get())}; ${all}` };
  };
}
