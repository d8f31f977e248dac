import { notSimulated } from "../program-errors.ts";

/** The Java methods of a value that JavaScript represents with one of its own types. */
export type Methods<Self> = Record<string, (self: Self, ...args: never[]) => unknown>;

/** Marks how `new` makes an instance, among a library class's static members. */
export const NEW = Symbol("new");

/** Refuses the overloads of a method that take more arguments than the simulated one. */
export function noMore(extra: unknown[], what: string): void {
  if (extra.length > 0) throw notSimulated(`This overload of ${what}`);
}

/** A callback's result, where the JDK cannot wait for it. */
export function atOnce<T>(result: T, what: string): T {
  if (result instanceof Promise) throw notSimulated(`Blocking inside ${what}`);
  return result;
}
