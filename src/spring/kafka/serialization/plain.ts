import { UsageError } from "../../../jdk/program-errors.ts";
import {
  type ByteArray,
  bytesOfNumber,
  decode,
  encode,
  isByteArray,
  numberIn,
  toProgram,
} from "../bytes.ts";
import type { Settings } from "../config.ts";
import { SerializationException } from "../exceptions.ts";
import type { RecordHeaders } from "../headers.ts";
import { Deserializer, javaClassOf, javaNameOf, Serializer, type Side } from "./serializer.ts";

const PACKAGE = "org.apache.kafka.common.serialization";

/** Writes text as UTF-8, and refuses all else. It is Spring Boot's default. */
export class StringSerializer extends Serializer<string> {
  /** @internal */
  static readonly className = `${PACKAGE}.StringSerializer`;

  /** @internal */
  write(data: unknown): Uint8Array {
    if (typeof data !== "string") throw this.refuse(data);
    return encode(data);
  }
}

/** Reads any bytes as UTF-8, and so never fails. It is Spring Boot's default. */
export class StringDeserializer extends Deserializer<string> {
  /** @internal */
  static readonly className = `${PACKAGE}.StringDeserializer`;

  /** @internal */
  read(bytes: Uint8Array): string {
    return decode(bytes);
  }
}

/** Writes bytes as they are, as the dead letter of an unreadable record needs. */
export class ByteArraySerializer extends Serializer<ByteArray> {
  /** @internal */
  static readonly className = `${PACKAGE}.ByteArraySerializer`;

  /** @internal */
  write(data: unknown): Uint8Array {
    if (!isByteArray(data)) throw this.refuse(data);
    return Uint8Array.from(data);
  }
}

/** Gives the bytes as they are. */
export class ByteArrayDeserializer extends Deserializer<ByteArray> {
  /** @internal */
  static readonly className = `${PACKAGE}.ByteArrayDeserializer`;

  /** @internal */
  read(bytes: Uint8Array): ByteArray {
    return toProgram(bytes);
  }
}

/** Writes a whole number as four bytes. */
export class IntegerSerializer extends Serializer<number> {
  /** @internal */
  static readonly className = `${PACKAGE}.IntegerSerializer`;

  /** @internal */
  write(data: unknown): Uint8Array {
    if (javaClassOf(data) !== "java.lang.Integer") throw this.refuse(data);
    return bytesOfNumber(data as number, 4);
  }
}

/** Reads four bytes as a whole number. */
export class IntegerDeserializer extends Deserializer<number> {
  /** @internal */
  static readonly className = `${PACKAGE}.IntegerDeserializer`;

  /** @internal */
  read(bytes: Uint8Array): number {
    if (bytes.length === 4) return numberIn(bytes);
    throw new SerializationException("Size of data received by IntegerDeserializer is not 4");
  }
}

/**
 * Chooses a serializer by the class of each value, so that one template can write both orders and
 * raw bytes: `new Map([[ByteArray, new ByteArraySerializer()], [Order, new JacksonJsonSerializer()]])`.
 */
export class DelegatingByTypeSerializer extends Serializer {
  /** @internal */
  static readonly className =
    "org.springframework.kafka.support.serializer.DelegatingByTypeSerializer";
  readonly #delegates: Map<string, Serializer<never>>;

  /** With `assignable`, a serializer for `Object` takes whatever no other does. */
  constructor(
    delegates: Iterable<readonly [type: object, serializer: Serializer<never>]>,
    private readonly assignable = false,
  ) {
    super();
    if (!delegates)
      throw new UsageError("A DelegatingByTypeSerializer needs a map from classes to serializers.");
    this.#delegates = new Map([...delegates].map(([type, its]) => [javaNameOf(type), its]));
  }

  /** @internal */
  override configure(settings: Settings, side: Side): void {
    for (const delegate of this.#delegates.values()) delegate.configure(settings, side);
  }

  /** @internal */
  write(data: unknown, topic: string, headers: RecordHeaders): Uint8Array {
    const name = javaClassOf(data);
    const { lineage = [] } = Object(data).constructor as { lineage?: unknown[] };
    const wider = this.assignable ? [...lineage.map(javaNameOf), "java.lang.Object"] : [];
    const match = [name, ...wider].find((each) => this.#delegates.has(each));
    if (match) return this.#delegates.get(match)!.write(data, topic, headers);
    const supported = [...this.#delegates.keys()].join(", ");
    throw new SerializationException(
      `No matching delegate for type: ${name}; supported types: [${supported}]`,
    );
  }
}
