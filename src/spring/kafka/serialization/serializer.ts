import { BoxedDouble } from "../../../jdk/boxed.ts";
import { isByteArray } from "../bytes.ts";
import type { Settings } from "../config.ts";
import { SerializationException } from "../exceptions.ts";
import type { RecordHeaders } from "../headers.ts";

/** Which half of a record a serializer or a deserializer is for. */
export type Side = "key" | "value";

/** Turns a key or a value into the bytes that the broker keeps. */
export abstract class Serializer<T = unknown> {
  /** Only for the type checker. */
  declare protected readonly takes?: (data: T) => void;
  /** @internal */
  side: Side = "value";

  /** @internal */
  configure(_settings: Settings, side: Side): void {
    this.side = side;
  }

  /** @internal It is never given null. */
  abstract write(data: unknown, topic: string, headers: RecordHeaders): Uint8Array;

  /** @internal */
  refuse(data: unknown): SerializationException {
    const { className } = this.constructor as { className?: string };
    return new SerializationException(
      `Can't convert ${this.side} of class ${javaClassOf(data)} to class ${className} specified in ${this.side}.serializer`,
    );
  }
}

/** Turns the bytes that the broker keeps into a key or a value. */
export abstract class Deserializer<T = unknown> {
  /** Only for the type checker. */
  declare protected readonly gives?: T;
  /** @internal */
  side: Side = "value";

  /** @internal */
  configure(_settings: Settings, side: Side): void {
    this.side = side;
  }

  /** @internal It is never given null. */
  abstract read(bytes: Uint8Array, topic: string, headers: RecordHeaders): unknown;
}

/** What `getClass().getName()` gives for a value. */
export function javaClassOf(value: unknown): string {
  if (typeof value === "string") return "java.lang.String";
  if (typeof value === "boolean") return "java.lang.Boolean";
  if (typeof value === "number" && Number.isInteger(value))
    return value === (value | 0) ? "java.lang.Integer" : "java.lang.Long";
  if (typeof value === "number" || value instanceof BoxedDouble) return "java.lang.Double";
  if (isByteArray(value)) return "[B";
  if (Array.isArray(value)) return "java.util.ArrayList";
  const type = Object(value).constructor ?? Object;
  return value instanceof Map || type === Object ? "java.util.LinkedHashMap" : javaNameOf(type);
}

/** What `getName()` gives for a class. */
export function javaNameOf(type: unknown): string {
  const { className, name } = type as { className?: string; name: string };
  if (type === Number) return "java.lang.Integer";
  if (type === String || type === Boolean || type === Object) return `java.lang.${name}`;
  return name === "byte[]" ? "[B" : (className ?? name);
}
