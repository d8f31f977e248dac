import { bigOf, BoxedDouble, doubleText } from "../../../jdk/boxed.ts";
import { Duration } from "../../../jdk/duration.ts";
import { stringOf } from "../../../jdk/format.ts";
import { JavaArray } from "../../../jdk/lang/arrays.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { Double, type Fields, type Type } from "../../../jdk/record.ts";
import { isPublisher } from "../../../reactor/core/publisher.ts";
import { unbox } from "../../../simulation/awaited.ts";
import { JacksonException } from "./exceptions.ts";
import { JsonNode } from "./json-node.ts";

const DEEPEST = 500;

/** A value as Jackson writes it. `type` tells a `double` from a whole number, in TypeScript. */
export function writeJson(given: unknown, type?: Type, depth = 0): string {
  const value = unbox(given);
  if (value === null || value === undefined) return "null";
  if (value instanceof BoxedDouble) return decimal(value.value, value.toString());
  if (typeof value === "number" && type === Double) return decimal(value, doubleText(value));
  if (value === Infinity || typeof value === "bigint") return String(bigOf(value as number));
  if (typeof value !== "object") return JSON.stringify(value) ?? "{}";
  if (depth < DEEPEST) return writeObject(value, type, depth + 1);
  throw new JacksonException(
    `Document nesting depth (${depth + 1}) exceeds the maximum allowed (${DEEPEST})`,
  );
}

function decimal(value: number, text: string): string {
  return Number.isFinite(value) ? text : `"${text}"`;
}

function writeObject(value: object, type: Type | undefined, depth: number): string {
  if (value instanceof JsonNode) return value.toString();
  if (value instanceof Duration) return `"${value}"`;
  if (isPublisher(value)) return writePublisher(value.stage.maker?.type);
  if ("toJSON" in value && typeof value.toJSON === "function")
    return writeJson(value.toJSON(), type, depth);
  if (value instanceof JavaArray && value.element === "byte")
    throw notSimulated("Sending a byte[]");
  if (Array.isArray(value) || value instanceof Set) {
    const element = (type as { element?: Type } | undefined)?.element;
    return `[${[...value].map((item) => writeJson(item, element, depth)).join()}]`;
  }
  const { fields } = (value.constructor ?? {}) as { fields?: Fields };
  const entries = value instanceof Map ? [...value] : propertiesOf(value);
  const members = entries.map(
    ([key, item]) => `${JSON.stringify(stringOf(key))}:${writeJson(item, fields?.[key], depth)}`,
  );
  return `{${members.join()}}`;
}

/** Jackson does not subscribe: it writes what the getters of Reactor's own class give. */
function writePublisher(type: "Mono" | "Flux" | undefined): string {
  return type === "Flux" ? '{"prefetch":-1,"scanAvailable":true}' : '{"scanAvailable":true}';
}

function propertiesOf(value: object): [string, unknown][] {
  if (value instanceof Promise)
    throw notSimulated("A promise in a JSON body (is an await missing?)");
  const properties = Object.entries(value).filter(([, item]) => typeof item !== "function");
  // Jackson would call the getters of a library's class, whose state is private here.
  const isOpaque = properties.length === 0 && value.toString !== Object.prototype.toString;
  if (isOpaque || value instanceof Error)
    throw notSimulated(`Writing ${stringOf(value, 60)} as JSON`);
  return properties;
}
