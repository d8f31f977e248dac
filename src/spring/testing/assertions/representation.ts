import { stringOf } from "../../../jdk/format.ts";

/** A value as AssertJ shows it: strings are quoted, in collections too. */
export function shown(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value) || value instanceof Set) return `[${[...value].map(shown).join(", ")}]`;
  if (!(value instanceof Map)) return stringOf(value);
  return `{${[...value].map(([key, its]) => `${shown(key)}=${shown(its)}`).join(", ")}}`;
}
