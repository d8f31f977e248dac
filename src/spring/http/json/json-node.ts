import { doubleText } from "../../../jdk/boxed.ts";
import { JsonNodeException } from "./exceptions.ts";
import type { Json } from "./parser.ts";

const CLASS_NAMES = {
  object: "ObjectNode",
  array: "ArrayNode",
  text: "StringNode",
  whole: "IntNode",
  decimal: "DoubleNode",
  boolean: "BooleanNode",
  null: "NullNode",
};

/** JSON of any shape, for when no record describes it: `bodyToMono(JsonNode)`. */
export class JsonNode {
  /** Lets the class itself stand as a type. */
  static readonly kind = "tree";

  readonly #json?: Json;

  /** @internal */
  constructor(json?: Json) {
    this.#json = json;
  }

  /** An object's field or an array's element, or null if there is none. */
  get(key: string | number): JsonNode | null {
    const node = this.path(key);
    return node.isMissingNode() ? null : node;
  }

  /** Like `get`, but gives a missing node in place of null, so that calls can be chained. */
  path(key: string | number): JsonNode {
    const json = this.#json;
    if (typeof key === "number")
      return new JsonNode(json?.kind === "array" ? json.items[key] : undefined);
    return new JsonNode(json?.kind === "object" ? json.fields.get(key) : undefined);
  }

  /** Whether the field or element exists, even as `null`. */
  has(key: string | number): boolean {
    return !this.path(key).isMissingNode();
  }

  /** Whether the field or element exists and is not `null`. */
  hasNonNull(key: string | number): boolean {
    return this.has(key) && !this.path(key).isNull();
  }

  /** How many fields or elements it has. */
  size(): number {
    return [...this].length;
  }

  /** Whether it is an array. */
  isArray(): boolean {
    return this.#json?.kind === "array";
  }

  /** Whether it is an object. */
  isObject(): boolean {
    return this.#json?.kind === "object";
  }

  /** Whether it is JSON's `null`. */
  isNull(): boolean {
    return this.#json?.kind === "null";
  }

  /** Whether `path` found nothing. */
  isMissingNode(): boolean {
    return this.#json === undefined;
  }

  /** A scalar as text, without quotes. Throws for an object or an array. */
  asString(fallback?: string): string {
    const text = this.#scalar("asString", "java.lang.String");
    return text ?? fallback ?? "";
  }

  /** The name of `asString` before Jackson 3. */
  asText(fallback?: string): string {
    return this.asString(fallback);
  }

  /** A number, or a text that holds one, without its fraction. */
  asInt(fallback = 0): number {
    return Math.trunc(this.#number("asInt", "int") ?? fallback);
  }

  /** The same as `asInt`, for larger numbers. */
  asLong(fallback = 0): number {
    return Math.trunc(this.#number("asLong", "long") ?? fallback);
  }

  /** A number, or a text that holds one. */
  asDouble(fallback = 0): number {
    return this.#number("asDouble", "double") ?? Number(fallback);
  }

  /** A boolean, or a text that holds one. */
  asBoolean(fallback = false): boolean {
    const text = this.#scalar("asBoolean", "boolean");
    return text === undefined ? fallback : text !== "false" && text !== "0";
  }

  /** An array's elements, or an object's values. */
  *[Symbol.iterator](): Iterator<JsonNode> {
    const json = this.#json;
    if (!json || "text" in json) return;
    for (const item of json.kind === "array" ? json.items : json.fields.values())
      yield new JsonNode(item);
  }

  /** The node as JSON. */
  toString(): string {
    return this.#json ? print(this.#json) : "";
  }

  #scalar(method: string, type: string): string | undefined {
    const json = this.#json;
    if (!json || json.kind === "null") return undefined;
    if ("text" in json) return json.kind === "text" ? json.text : print(json);
    const size = this.size();
    const value = json.kind === "array" ? `[...(${size} elements)]` : `{...(${size} properties)}`;
    throw this.#refusal(method, value, type, "value type not coercible");
  }

  #number(method: string, type: string): number | undefined {
    const text = this.#scalar(method, type);
    if (text === undefined) return undefined;
    if (text !== "" && !Number.isNaN(Number(text))) return Number(text);
    throw this.#refusal(
      method,
      `${this}`,
      type,
      `value not a valid String representation of \`${type}\``,
    );
  }

  #refusal(method: string, value: string, type: string, reason: string): JsonNodeException {
    const node = CLASS_NAMES[this.#json!.kind];
    return new JsonNodeException(
      `'${node}' method \`${method}()\` cannot coerce value ${value} to \`${type}\`: ${reason}`,
    );
  }
}

function print(json: Json): string {
  switch (json.kind) {
    case "object":
      return `{${Array.from(json.fields, ([name, item]) => `${JSON.stringify(name)}:${print(item)}`).join()}}`;
    case "array":
      return `[${json.items.map(print).join()}]`;
    case "text":
      return JSON.stringify(json.text);
    case "decimal":
      return doubleText(Number(json.text));
    default:
      return json.text;
  }
}
