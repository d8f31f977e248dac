import type { Throwable, ThrowableClass } from "../../jdk/exceptions.ts";
import type { Predicate } from "../callbacks.ts";
import { requireFunction } from "../core/arguments.ts";
import { isThrowableClass } from "../exceptions.ts";

/** Says which errors a handler is for: those of a class, or those that pass a test. */
export type ErrorFilter<E extends Throwable = Throwable> = ThrowableClass<E> | Predicate<Throwable>;

export function matcherOf(filter: ErrorFilter | undefined, operator: string): Predicate<Throwable> {
  if (filter === undefined) return () => true;
  if (isThrowableClass(filter)) return (error) => error instanceof filter;
  return requireFunction(filter, operator);
}

/** Takes apart the arguments of an operator whose handler may have a filter before it. */
export function filtered<H>(
  args: [H] | [ErrorFilter, H],
  operator: string,
): [matches: Predicate<Throwable>, handler: H] {
  return args.length === 1 ? [() => true, args[0]] : [matcherOf(args[0], operator), args[1]];
}
