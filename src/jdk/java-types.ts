/*
 * The types that only a Java program describes to a codec. Its objects encode themselves: each
 * has `toJSON()`, which gives text, or a `Map` of its properties.
 */
import type { Type } from "./record.ts";

export type JavaType = ScalarType | CollectionType | MapType | ClassType | AnyType;

/** A number, a boolean, or something that is written as text, such as an enum or a UUID. */
export interface ScalarType {
  readonly kind: "scalar";
  /** As Java's messages spell it: `int`, `java.lang.Double`. */
  readonly name: string;
  readonly json: "whole" | "decimal" | "boolean" | "text";
  /** Whether null is no value of it. */
  readonly primitive: boolean;
  /** An enum's names, in order. */
  readonly constants?: readonly string[];
  /** The value for a JSON scalar's text, a path variable or a property. Throws if there is none. */
  parse(text: string): unknown;
}

/** A set or an array, made from the decoded elements. */
export interface CollectionType {
  readonly kind: "collection";
  readonly name: string;
  readonly element: Type;
  from(elements: unknown[]): unknown;
}

/** Decoded into a `ValueMap`. */
export interface MapType {
  readonly kind: "map";
  readonly key: Type;
  readonly value: Type;
}

/** A record or a class, with its type arguments filled in. */
export interface ClassType {
  readonly kind: "class";
  readonly name: string;
  /** By their names in JSON. */
  readonly fields: { readonly [name: string]: Type };
  /** Whether its fields are constructor arguments, as a record's are: a missing one is null. */
  readonly takesAllFields?: boolean;
  /** Makes an instance from those of the fields that the JSON has. */
  create(values: Map<string, unknown>): unknown;
}

/** Java's `Object`: a JSON object becomes a `ValueMap`, and a decimal a `BoxedDouble`. */
export interface AnyType {
  readonly kind: "any";
}
