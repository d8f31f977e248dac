import { doubleText } from "./boxed.ts";
import { stringOf } from "./format.ts";
import type { JavaType } from "./java-types.ts";

/** Java's `double`: a number that keeps its decimal point, as in `4.0`. */
export const Double = { kind: "double" } as const;

/** A type as a value, like Java's `Rating.class`: what a body is decoded into. */
export type Type =
  | StringConstructor
  | NumberConstructor
  | BooleanConstructor
  | ObjectConstructor
  | typeof Double
  | ListType<Type>
  | RecordType<Fields>
  | JavaType;

export type Fields = { readonly [name: string]: Type };

/** The values of a type. */
export type ValueOf<T> = T extends StringConstructor
  ? string
  : T extends NumberConstructor | typeof Double
    ? number
    : T extends BooleanConstructor
      ? boolean
      : T extends ListType<infer Element>
        ? ValueOf<Element>[]
        : T extends { readonly fields: infer F }
          ? RecordOf<F>
          : unknown;

export type RecordOf<F> = { readonly [Name in keyof F]: ValueOf<F[Name]> };

export interface ListType<Element> {
  readonly kind: "list";
  readonly element: Element;
}

export interface RecordType<F> {
  /** Takes the fields in order, as in Java, or one object that names them. */
  new (...values: unknown[]): RecordOf<F>;
  readonly kind: "record";
  readonly name: string;
  readonly fields: F;
}

/** Java's `ParameterizedTypeReference<List<T>>`, as in `bodyToMono(listOf(String))`. */
export function listOf<Element extends Type>(element: Element): ListType<Element> {
  return { kind: "list", element };
}

/** Describes a Java record, as in `record("Film", { title: String, stars: Double })`. */
export function record<F extends Fields>(name: string, fields: F): RecordType<F> {
  const names = Object.keys(fields);
  class Instance {
    static readonly kind = "record";
    static readonly fields = fields;
    [field: string]: unknown;

    constructor(...values: unknown[]) {
      const [first] = values;
      const named = values.length === 1 && isPlainObject(first) ? first : undefined;
      names.forEach((field, index) => {
        this[field] = (named ? named[field] : values[index]) ?? null;
      });
    }

    toString(): string {
      const parts = names.map((field) => `${field}=${fieldText(this[field], fields[field])}`);
      return `${name}[${parts.join(", ")}]`;
    }
  }
  return Object.defineProperty(Instance, "name", { value: name }) as unknown as RecordType<F>;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value?.constructor === Object;
}

function fieldText(value: unknown, type: Type): string {
  return type === Double && typeof value === "number" ? doubleText(value) : stringOf(value);
}
