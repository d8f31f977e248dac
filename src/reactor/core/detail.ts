import { simpleNameOf } from "../../jdk/class-names.ts";
import { Duration } from "../../jdk/duration.ts";
import { isThrowableClass } from "../exceptions.ts";

/** An argument that has a short description of its own, such as a scheduler. */
export abstract class Described {
  /** @internal */
  abstract get detail(): string | undefined;
}

const MOST_ARGUMENTS_SHOWN = 4;
const LONGEST_TEXT = 24;

/** An operator's plain arguments in short, for its label on the timeline. */
export function describeArguments(args: readonly unknown[]): string | undefined {
  const shown = args.slice(0, MOST_ARGUMENTS_SHOWN).flatMap((argument) => describe(argument) ?? []);
  if (shown.length === 0) return undefined;
  return shown.join(", ") + (args.length > MOST_ARGUMENTS_SHOWN ? ", …" : "");
}

function describe(argument: unknown): string | undefined {
  if (argument instanceof Duration) return describeMillis(argument.toMillis());
  if (isThrowableClass(argument)) return simpleNameOf(argument);
  if (argument instanceof Error) return argument.name;
  if (typeof argument === "string") {
    return `"${argument.length > LONGEST_TEXT ? `${argument.slice(0, LONGEST_TEXT)}…` : argument}"`;
  }
  if (typeof argument === "number" || typeof argument === "boolean") return String(argument);
  return argument instanceof Described ? argument.detail : undefined;
}

export function describeMillis(millis: number): string {
  return millis > 0 && millis % 1000 === 0 ? `${millis / 1000}s` : `${millis}ms`;
}
