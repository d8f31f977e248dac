import { LONGEST } from "../boxed.ts";
import { stringOf } from "../format.ts";
import { JavaArray } from "./arrays.ts";
import { atOnce } from "./methods.ts";

function plain(value: unknown): string {
  if (value === Infinity) return String(LONGEST);
  if (value === String) return "class java.lang.String";
  if (typeof value !== "function" || value.toString !== Function.prototype.toString)
    return String(value);
  return "className" in value ? `class ${value.className}` : "Lambda";
}

/** Java's string conversion. */
export function text(value: unknown): string {
  if (typeof value === "string") return value;
  return atOnce(stringOf(value, Infinity, plain), "toString()");
}

/** The same for the methods that have an overload for `char[]`. */
export function textOrChars(value: unknown): string {
  return value instanceof JavaArray && value.element === "char" ? value.join("") : text(value);
}
