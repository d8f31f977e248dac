import { stringOf } from "../../../jdk/format.ts";

/** A value as AssertJ shows it: strings are quoted, in collections too. */
export function shown(value: unknown): string {
  if (typeof value === "string") return `"${value}"`;
  if (Array.isArray(value) || value instanceof Set) return `[${[...value].map(shown).join(", ")}]`;
  if (!(value instanceof Map)) return stringOf(value);
  return `{${[...value].map(([key, its]) => `${shown(key)}=${shown(its)}`).join(", ")}}`;
}

export function fullNameOf(type: object): string {
  const { name, className } = type as { name: string; className: string };
  return Object.hasOwn(type, "className") ? className : name;
}

export function simpleNameOf(type: object): string {
  return fullNameOf(type).replace(/^.*[.$]/, "");
}
