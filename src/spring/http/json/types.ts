import type { JavaType, ScalarType } from "../../../jdk/java-types.ts";
import { notSimulated, UsageError } from "../../../jdk/program-errors.ts";
import type { Fields, ListType, RecordType, Type } from "../../../jdk/record.ts";

/** Java's `Void.class`: the body is not wanted, so the result is empty. */
export const Void: ScalarType & { readonly name: "java.lang.Void" } = {
  kind: "scalar",
  name: "java.lang.Void",
  json: "text",
  primitive: false,
  parse: () => null,
};

export function scalar(
  name: string,
  json: ScalarType["json"],
  parse: ScalarType["parse"],
): ScalarType {
  return { kind: "scalar", name, json, primitive: !name.includes("."), parse };
}

export function parseNumber(text: string): number {
  if (Number.isNaN(Number(text)) || text.trim() === "") throw new RangeError(text);
  return Number(text);
}

const STRING = scalar("java.lang.String", "text", String);
const BOOLEAN = scalar("java.lang.Boolean", "boolean", (text) => text === "true");
/** TypeScript has one kind of number, so `Number` keeps a fraction that `Integer` would lose. */
const NUMBER = scalar("java.lang.Integer", "decimal", parseNumber);
const DOUBLE = scalar("double", "decimal", parseNumber);

/** A type in the one form that the codecs work with. */
export type Shape =
  | JavaType
  | ListType<Type>
  | RecordType<Fields>
  /** TypeScript's `Object`: plain objects, arrays and numbers. */
  | { kind: "plain" }
  | { kind: "tree" };

export function shapeOf(type: Type): Shape {
  if (type === String) return STRING;
  if (type === Number) return NUMBER;
  if (type === Boolean) return BOOLEAN;
  if (type === Object) return { kind: "plain" };
  if ((type as unknown) === Map) return { kind: "map", key: String, value: Object };
  const kind = (type as { kind?: string } | undefined)?.kind;
  if (kind === "double") return DOUBLE;
  if (kind !== undefined) return type as Shape;
  if (typeof type === "function") throw notSimulated(`Reading JSON into the class ${type.name}`);
  throw new UsageError("A type is needed here, such as String, Rating or listOf(Rating).");
}

/** The name that Spring's messages give a type or, `asBuilt`, that Jackson's do. */
export function nameOf(type: Type, asBuilt = false): string {
  const shape = shapeOf(type);
  const inner = (...types: Type[]): string =>
    types.map((each) => nameOf(each, asBuilt)).join(asBuilt ? "," : ", ");
  switch (shape.kind) {
    case "list":
      return `java.util.${asBuilt ? "ArrayList" : "List"}<${inner(shape.element)}>`;
    case "map":
      return `java.util.${asBuilt ? "LinkedHashMap" : "Map"}<${inner(shape.key, shape.value)}>`;
    case "any":
    case "plain":
      return "java.lang.Object";
    case "tree":
      return "tools.jackson.databind.JsonNode";
    default:
      return shape.name;
  }
}
