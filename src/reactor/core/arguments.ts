/* Checks on what a program passes to an operator, with Reactor's messages where it has them. */
import { Duration } from "../../jdk/duration.ts";
import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import { isPublisher } from "./publisher.ts";

export function millisOf(duration: Duration, operator: string): number {
  if (duration instanceof Duration) return duration.toMillis();
  throw new UsageError(`${operator} needs a Duration, such as Duration.ofMillis(100).`);
}

export function requireFunction<F>(callback: F, operator: string): F {
  if (typeof callback === "function") return callback;
  requireNonNull(callback, `${operator} was given null`);
  const example = isPublisher(callback) ? "(value) => publisher" : "(value) => ...";
  throw new UsageError(`${operator} needs a function, such as ${example}.`);
}

export function requirePositive(amount: number, name: string): number {
  if (amount > 0) return amount;
  throw new IllegalArgumentException(`${name} > 0 required but it was ${amount}`);
}

export function requireNotNegative(amount: number, name: string): number {
  if (amount >= 0) return amount;
  throw new IllegalArgumentException(`${name} >= 0 required but it was ${amount}`);
}

/** Java's `Long.MAX_VALUE`, which as a demand or a count means "no bound". */
export function orEndless(amount: number): number {
  return amount >= 2 ** 63 ? Infinity : Number(amount);
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}
