/* Binds JSON to types as Jackson 3 does: unknown fields are skipped, and missing ones are null. */
import { BoxedDouble, longOf } from "../../../jdk/boxed.ts";
import { Throwable } from "../../../jdk/exceptions.ts";
import type { ClassType } from "../../../jdk/java-types.ts";
import { ValueMap } from "../../../jdk/maps.ts";
import type { Type } from "../../../jdk/record.ts";
import { MismatchedInputException, ValueInstantiationException } from "./exceptions.ts";
import { JsonNode } from "./json-node.ts";
import { notAnObject, tokenOf, wrongShape } from "./mismatch.ts";
import { type Json, JsonParser } from "./parser.ts";
import { bindScalar } from "./scalars.ts";
import { nameOf, shapeOf } from "./types.ts";

const NULL: Json = { kind: "null", text: "null" };

/** Reads a text that is exactly one JSON value. */
export function readJson(text: string, type: Type): unknown {
  const parser = new JsonParser(text.replace(/^\uFEFF/, ""));
  if (parser.peek() === "")
    throw new MismatchedInputException("No content to map due to end-of-input");
  const value = bind(parser.value(), type);
  if (parser.peek() === "") return value;
  throw new MismatchedInputException(
    `Trailing token (${tokenOf(parser.value())}) found after value (bound as \`${nameOf(type)}\`): ` +
      "not allowed as per `DeserializationFeature.FAIL_ON_TRAILING_TOKENS`",
  );
}

export function bind(json: Json, type: Type): unknown {
  const shape = shapeOf(type);
  if (shape.kind === "scalar") return bindScalar(json, shape);
  if (shape.kind === "tree") return new JsonNode(json);
  if (json.kind === "null") return null;
  switch (shape.kind) {
    case "any":
    case "plain":
      return untyped(json, shape.kind === "any");
    case "list":
    case "collection": {
      if (json.kind !== "array") throw wrongShape(nameOf(type, true), json);
      const elements = json.items.map((item) => bind(item, shape.element));
      return shape.kind === "list" ? elements : shape.from(elements);
    }
    case "map":
      if (json.kind !== "object") throw wrongShape(nameOf(type, true), json);
      return new ValueMap(
        Array.from(json.fields, ([text, item]) => [
          bind({ kind: "text", text }, shape.key),
          bind(item, shape.value),
        ]),
      );
    case "record": {
      if (json.kind !== "object") throw notAnObject(shape.name, json);
      const fields = Object.entries(shape.fields);
      const values = fields.map(([name, each]) => [name, bindField(json.fields.get(name), each)]);
      return new shape(Object.fromEntries(values));
    }
    case "class":
      if (json.kind !== "object") throw notAnObject(shape.name, json);
      return instantiate(json.fields, shape);
  }
}

/** A constructor needs every argument, so a field that is missing counts as null. */
function bindField(json: Json | undefined, type: Type): unknown {
  return json || shapeOf(type).kind === "scalar" ? bind(json ?? NULL, type) : null;
}

function instantiate(given: Map<string, Json>, type: ClassType): unknown {
  const values = new Map<string, unknown>();
  for (const [name, field] of Object.entries(type.fields)) {
    if (given.has(name) || type.takesAllFields) values.set(name, bindField(given.get(name), field));
  }
  try {
    return type.create(values);
  } catch (thrown) {
    if (!(thrown instanceof Throwable)) throw thrown;
    const problem = thrown.getMessage() ?? `\`${thrown}\``;
    const message = `Cannot construct instance of \`${type.name}\`, problem: ${problem}`;
    throw new ValueInstantiationException(message, thrown);
  }
}

function untyped(json: Json, isForJava: boolean): unknown {
  switch (json.kind) {
    case "object": {
      const entries = Array.from(
        json.fields,
        ([name, item]) => [name, untyped(item, isForJava)] as const,
      );
      return isForJava ? new ValueMap(entries) : Object.fromEntries(entries);
    }
    case "array":
      return json.items.map((item) => untyped(item, isForJava));
    case "text":
      return json.text;
    case "whole":
      return isForJava ? longOf(BigInt(json.text)) : Number(json.text);
    case "decimal":
      return isForJava ? new BoxedDouble(Number(json.text)) : Number(json.text);
    default:
      return JSON.parse(json.text);
  }
}
