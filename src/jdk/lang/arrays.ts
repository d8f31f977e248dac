import { BoxedChar, BoxedDouble, BoxedFloat } from "../boxed.ts";
import { NullPointerException } from "../exceptions.ts";
import { notSimulated } from "../program-errors.ts";
import { ArrayIndexOutOfBoundsException, NegativeArraySizeException } from "./exceptions.ts";

const DESCRIPTORS: Record<string, string> = {
  boolean: "Z",
  long: "J",
  String: "Ljava.lang.String;",
};
const LONGEST_ARRAY = 20_000_000;

/** A Java array. A plain JavaScript array is a `List`. */
export class JavaArray<T = unknown> extends Array<T> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  element = "Object";

  equals(other: unknown): boolean {
    return other === this;
  }

  hashCode(): number {
    return 0x1b6d3586;
  }

  override toString(): string {
    const { element } = this;
    const letter = /^[a-z]+$/.test(element) ? element[0].toUpperCase() : `L${element};`;
    return `[${DESCRIPTORS[element] ?? letter}@${this.hashCode().toString(16)}`;
  }
}

/** Only such an array stands for a method's varargs. One of primitives is a single argument. */
export function isObjectArray(value: unknown): value is JavaArray {
  return value instanceof JavaArray && !/^[a-z]+$/.test(value.element);
}

export function arrayOf<T>(element: string, items: Iterable<T>): JavaArray<T> {
  return Object.assign(JavaArray.from(items) as JavaArray<T>, { element });
}

/** What a field or an array's element holds before it is assigned. */
export function defaultOf(type: string): unknown {
  if (/^(int|long|short|byte)$/.test(type)) return 0;
  if (type === "boolean") return false;
  if (type === "char") return new BoxedChar(0);
  if (type === "double") return new BoxedDouble(0);
  return type === "float" ? new BoxedFloat(0) : null;
}

export function newArray(element: string, length: number, ...inner: number[]): JavaArray {
  if (length < 0) throw new NegativeArraySizeException(String(length));
  if (length > LONGEST_ARRAY)
    throw notSimulated(`An array of over ${LONGEST_ARRAY.toLocaleString("en")} elements`);
  const [next, ...rest] = inner;
  const empty = defaultOf(element);
  const fill = () => (next === undefined ? empty : newArray(element.slice(0, -2), next, ...rest));
  return arrayOf(element, Array.from({ length }, fill));
}

/** The array, once it is sure to have this index. */
export function within<T extends unknown[]>(array: T | null, index: number): T {
  if (array === null)
    throw new NullPointerException("Cannot use an element because the array is null");
  if (index >= 0 && index < array.length) return array;
  throw new ArrayIndexOutOfBoundsException(outOfBounds(index, array.length));
}

export function outOfBounds(index: number, length: number): string {
  return `Index ${index} out of bounds for length ${length}`;
}

/** The arguments of a library's `T...`, for which a program may pass one array. */
export function spread<T>(args: T[]): T[] {
  const last = args.at(-1);
  return isObjectArray(last) ? [...args.slice(0, -1), ...(last as T[])] : args;
}

/** The same for a program's own method, which receives an array. */
export function varargs(element: string, args: unknown[]): unknown {
  const [only] = args;
  if (args.length === 1 && only instanceof JavaArray) {
    if (only.element === element || !/^[a-z]+$/.test(only.element)) return only;
  }
  if (element !== "double") return arrayOf(element, args);
  return arrayOf(
    element,
    args.map((arg) => new BoxedDouble(Number(arg))),
  );
}
