import { NullPointerException, RuntimeException, Throwable } from "./exceptions.ts";

/**
 * A program that cannot be simulated as written. It is no Java exception, so no error handler
 * sees it: it ends the run, with its message.
 */
export class UsageError extends Error {}

export function notSimulated(what: string): UsageError {
  return new UsageError(`${what} is not simulated in Fluxlab.`);
}

const NULL_ACCESS = /\b(null|undefined)\b/;

/**
 * What Java would have thrown in place of `thrown`. Gives nothing for a mistake that would not
 * have compiled, such as an unknown name: a fallback must not hide those.
 */
export function asThrowable(thrown: unknown): Throwable | undefined {
  if (thrown instanceof Throwable) return thrown;
  if (!(thrown instanceof Error)) return new RuntimeException(String(thrown));
  if (thrown instanceof TypeError && NULL_ACCESS.test(thrown.message)) {
    return Object.assign(new NullPointerException(thrown.message), { stack: thrown.stack });
  }
  const mistakes = [UsageError, TypeError, ReferenceError, RangeError];
  if (mistakes.some((mistake) => thrown instanceof mistake)) return undefined;
  return Object.assign(new RuntimeException(thrown.message), { stack: thrown.stack });
}

export function requireNonNull<T>(value: T | null | undefined, message: string): T {
  if (value === null || value === undefined) throw new NullPointerException(message);
  return value;
}
