import { bigOf, BoxedChar, BoxedDouble } from "./boxed.ts";
import { ClassCastException, NullPointerException } from "./exceptions.ts";

interface JavaObject {
  equals?(other: unknown): boolean;
  hashCode?(): number;
  compareTo?(other: unknown): number;
}

/** Java's `Objects.equals`. Lists, sets, maps, records and plain objects go by their contents. */
export function equals(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === null || a === undefined) return b === null || b === undefined;
  if (!isObject(a)) return false;
  if (typeof a.equals === "function") return a.equals(b);
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => equals(item, b[i]));
  }
  if (a instanceof Set) {
    return b instanceof Set && a.size === b.size && [...a].every((item) => b.has(item));
  }
  if (a instanceof Map) {
    if (!(b instanceof Map) || a.size !== b.size) return false;
    return [...a].every(([key, value]) => b.has(key) && equals(value, b.get(key)));
  }
  if (!isData(a) || !isObject(b) || a.constructor !== b.constructor) return false;
  return equals(new Map(Object.entries(a)), new Map(Object.entries(b)));
}

/** Java's `Objects.hashCode`, which decides the order of a `HashMap`. */
export function hashCode(value: unknown): number {
  if (typeof value === "string") return stringHash(value);
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "number" || typeof value === "bigint") return numberHash(value);
  if (!isObject(value)) return 0;
  if (typeof value.hashCode === "function") return value.hashCode();
  if (Array.isArray(value)) return orderedHash(value, 1);
  if (value instanceof Set) return sum([...value].map(hashCode));
  if (value instanceof Map) return sum([...value].map(([k, v]) => hashCode(k) ^ hashCode(v)));
  if (value.constructor === Object) return hashCode(new Map(Object.entries(value)));
  return isData(value) ? orderedHash(Object.values(value), 0) : 0;
}

/** The hash of values in a row: a list starts from 1, and a record from 0. */
export function orderedHash(values: readonly unknown[], start: number): number {
  return values.reduce<number>((hash, item) => (Math.imul(hash, 31) + hashCode(item)) | 0, start);
}

/** Java's natural order, with the numbers that `compareTo` gives. */
export function compare(a: unknown, b: unknown): number {
  if ((a ?? null) === null || (b ?? null) === null) throw new NullPointerException();
  if (typeof a === "string" && typeof b === "string") return compareStrings(a, b);
  if (a instanceof BoxedChar && b instanceof BoxedChar) return a.code - b.code;
  if (a instanceof BoxedDouble && b instanceof BoxedDouble) return compareDoubles(a.value, b.value);
  if (isObject(a) && typeof a.compareTo === "function") return a.compareTo(b);
  if (isCountable(a) && isCountable(b)) return a < b ? -1 : Number(a > b);
  const name = Object(a).constructor.name;
  throw new ClassCastException(`class ${name} cannot be cast to class java.lang.Comparable`);
}

/** Whether an object can be equal to another one. */
export function goesByValue(value: unknown): boolean {
  if (!isObject(value)) return false;
  const isCollection = Array.isArray(value) || value instanceof Set || value instanceof Map;
  return isCollection || typeof value.equals === "function" || isData(value);
}

function isObject(value: unknown): value is JavaObject {
  return (typeof value === "object" && value !== null) || typeof value === "function";
}

function isData(value: object): boolean {
  return (
    value.constructor === Object || (value.constructor as { kind?: string })?.kind === "record"
  );
}

function isCountable(value: unknown): value is number {
  return typeof value === "number" || typeof value === "bigint" || typeof value === "boolean";
}

function stringHash(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}

function numberHash(value: number | bigint): number {
  if (typeof value === "number") {
    if (value === (value | 0)) return value;
    if (!Number.isInteger(value) && value !== Infinity) return new BoxedDouble(value).hashCode();
  }
  const bits = BigInt.asUintN(64, bigOf(value));
  return Number(BigInt.asIntN(32, bits ^ (bits >> 32n)));
}

function sum(hashes: number[]): number {
  return hashes.reduce((total, hash) => (total + hash) | 0, 0);
}

function compareStrings(a: string, b: string): number {
  for (let i = 0; i < Math.min(a.length, b.length); i++) {
    if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
  }
  return a.length - b.length;
}

function compareDoubles(a: number, b: number): number {
  if (Object.is(a, b)) return 0;
  return a < b || Number.isNaN(b) || (Object.is(a, -0) && b === 0) ? -1 : 1;
}
