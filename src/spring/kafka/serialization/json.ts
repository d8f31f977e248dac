import { base64Of } from "../../../jdk/util/codecs.ts";
import {
  IllegalArgumentException,
  IllegalStateException,
  Throwable,
} from "../../../jdk/exceptions.ts";
import type { Type, ValueOf } from "../../../jdk/record.ts";
import { world } from "../../../simulation/world.ts";
import { readJson } from "../../http/json/reader.ts";
import { writeJson } from "../../http/json/writer.ts";
import { decode, encode, isByteArray } from "../bytes.ts";
import type { Settings } from "../config.ts";
import { MessageConversionException, SerializationException } from "../exceptions.ts";
import type { RecordHeaders } from "../headers.ts";
import { Deserializer, javaClassOf, javaNameOf, Serializer, type Side } from "./serializer.ts";

const PACKAGE = "org.springframework.kafka.support.serializer";
const TYPE_HEADERS = { key: "__Key_TypeId__", value: "__TypeId__" };

/** Stands in for `Class.forName`. Java sets `find`; in TypeScript a class is known once it is sent. */
export const classPath = (): { sent: Map<string, Type>; find?(name: string): unknown } => ({
  sent: new Map(),
});

function classNamed(name: string): Type | undefined {
  const { sent, find } = world().local(classPath);
  if (name.startsWith("java.")) return (find?.("Object") as Type | undefined) ?? Object;
  return sent.get(name) ?? (find?.(name) as Type | undefined);
}

const packageOf = (className: string): string => className.replace(/\.?[^.]*$/, "");

/** Writes any object as JSON, and its class's name in the header `__TypeId__`. Bytes become Base64. */
export class JacksonJsonSerializer extends Serializer {
  /** @internal */
  static readonly className = `${PACKAGE}.JacksonJsonSerializer`;
  /** The setting that turns the type header off. */
  static readonly ADD_TYPE_INFO_HEADERS = "spring.json.add.type.headers";
  #addsType = true;

  /** Leaves the type header out. */
  noTypeInfo(): this {
    this.#addsType = false;
    return this;
  }

  /** @internal */
  override configure(settings: Settings, side: Side): void {
    super.configure(settings, side);
    this.#addsType &&= settings.flag(JacksonJsonSerializer.ADD_TYPE_INFO_HEADERS) ?? true;
  }

  /** @internal */
  write(data: unknown, _topic: string, headers: RecordHeaders): Uint8Array {
    const name = javaClassOf(data);
    const type = Object(data).constructor;
    if (type?.kind) world().local(classPath).sent.set(name, type);
    if (this.#addsType) headers.remove(TYPE_HEADERS[this.side]).add(TYPE_HEADERS[this.side], name);
    if (!isByteArray(data)) return encode(writeJson(data));
    return encode(`"${base64Of(data)}"`);
  }
}

/**
 * Reads JSON as the class that the record's type header names, or else as `type`. What it cannot
 * read makes every poll fail, unless it is inside an `ErrorHandlingDeserializer`.
 */
export class JacksonJsonDeserializer<T extends Type = Type> extends Deserializer<ValueOf<T>> {
  /** @internal */
  static readonly className = `${PACKAGE}.JacksonJsonDeserializer`;
  /** The setting that lists the packages whose classes a type header may name. */
  static readonly TRUSTED_PACKAGES = "spring.json.trusted.packages";
  /** The setting that names the class for a value with no type header. */
  static readonly VALUE_DEFAULT_TYPE = "spring.json.value.default.type";
  /** The setting that, when false, has type headers ignored. */
  static readonly USE_TYPE_INFO_HEADERS = "spring.json.use.type.headers";
  readonly #trusted = new Set(["java.util", "java.lang"]);
  #type?: Type;
  #usesHeaders: boolean;

  constructor(type?: T, useHeadersIfPresent = true) {
    super();
    this.#usesHeaders = useHeadersIfPresent;
    if (type) this.#target(type);
  }

  /** Lets type headers name the classes of these packages. `"*"` stands for all. */
  trustedPackages(...packages: string[]): this {
    for (const name of packages) this.#trusted.add(name.trim());
    return this;
  }

  /** The same as `trustedPackages`. */
  addTrustedPackages(...packages: string[]): void {
    this.trustedPackages(...packages);
  }

  /** Always reads its own type, whatever the header says. */
  ignoreTypeHeaders(): this {
    this.#usesHeaders = false;
    return this;
  }

  /** @internal */
  override configure(settings: Settings, side: Side): void {
    super.configure(settings, side);
    this.#usesHeaders &&= settings.flag(JacksonJsonDeserializer.USE_TYPE_INFO_HEADERS) ?? true;
    this.trustedPackages(
      ...(settings.text(JacksonJsonDeserializer.TRUSTED_PACKAGES)?.split(",") ?? []),
    );
    const named = settings.values.get(`spring.json.${side}.default.type`);
    if (named === undefined) return;
    const type = typeof named === "string" ? classNamed(named.trim()) : (named as Type);
    if (!type) throw new IllegalStateException(`java.lang.ClassNotFoundException: ${named}`);
    this.#target(type);
  }

  /** @internal */
  read(bytes: Uint8Array, topic: string, headers: RecordHeaders): unknown {
    const named = this.#usesHeaders ? headers.lastHeader(TYPE_HEADERS[this.side]) : null;
    const type = named ? this.#load(named.text()) : this.#type;
    headers.remove(TYPE_HEADERS[this.side]);
    if (!type)
      throw new IllegalStateException(
        "No type information in headers and no default type provided",
      );
    try {
      return readJson(decode(bytes), type);
    } catch (thrown) {
      if (!(thrown instanceof Throwable)) throw thrown;
      throw new SerializationException(`Can't deserialize data from topic [${topic}]`, thrown);
    }
  }

  #target(type: Type): void {
    this.#type = type;
    const own = packageOf(javaNameOf(type) ?? "");
    this.trustedPackages(own, `${own}.*`);
  }

  #load(name: string): Type {
    const its = packageOf(name);
    const matches = (pattern: string): boolean =>
      pattern.endsWith("*") ? its.startsWith(pattern.slice(0, -1)) : its === pattern;
    if (![...this.#trusted].some(matches)) {
      throw new IllegalArgumentException(
        `The class '${name}' is not in the trusted packages: [${[...this.#trusted].join(", ")}]. ` +
          "If you believe this class is safe to deserialize, add its package via the " +
          "'spring.json.trusted.packages' property or the 'addTrustedPackages()' method. " +
          "Trusting all packages with '*' allows any type on the classpath to be deserialized, " +
          "so list the specific packages you need instead.",
      );
    }
    const type = classNamed(name);
    if (type) return type;
    throw new MessageConversionException(`failed to resolve class name. Class not found [${name}]`);
  }
}
