import { IllegalStateException, Throwable } from "../../../jdk/exceptions.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { toProgram } from "../bytes.ts";
import type { Settings } from "../config.ts";
import { DeserializationException } from "../exceptions.ts";
import type { RecordHeaders } from "../headers.ts";
import * as json from "./json.ts";
import * as plain from "./plain.ts";
import { Deserializer, Serializer, type Side } from "./serializer.ts";

/**
 * Catches what another deserializer throws, so that the poll succeeds and the error handler gets
 * the record with a `DeserializationException`. It sends nothing to a dead-letter topic by itself.
 */
export class ErrorHandlingDeserializer<T = unknown> extends Deserializer<T> {
  /** @internal */
  static readonly className =
    "org.springframework.kafka.support.serializer.ErrorHandlingDeserializer";
  /** The setting that names the deserializer to use for keys. */
  static readonly KEY_DESERIALIZER_CLASS = "spring.deserializer.key.delegate.class";
  /** The setting that names the deserializer to use for values. */
  static readonly VALUE_DESERIALIZER_CLASS = "spring.deserializer.value.delegate.class";

  constructor(private delegate?: Deserializer<T>) {
    super();
  }

  /** @internal */
  override configure(settings: Settings, side: Side): void {
    super.configure(settings, side);
    const given =
      this.delegate ?? settings.values.get(`spring.deserializer.${side}.delegate.class`);
    if (!given) throw new IllegalStateException("No delegate deserializer configured");
    this.delegate = deserializerFor(settings, side, given) as Deserializer<T>;
  }

  /** @internal Gives the exception in place of a value. */
  read(bytes: Uint8Array, topic: string, headers: RecordHeaders): unknown {
    try {
      return this.delegate!.read(bytes, topic, headers);
    } catch (thrown) {
      if (!(thrown instanceof Throwable)) throw thrown;
      return new DeserializationException(
        "failed to deserialize",
        toProgram(bytes),
        this.side === "key",
        thrown,
      );
    }
  }
}

const CLASSES: unknown[] = [
  ...Object.values(plain),
  ...Object.values(json),
  ErrorHandlingDeserializer,
];

/** A setting holds an instance, a class or a class's name. */
function instanceOf(given: unknown): unknown {
  const named = CLASSES.find(
    (type) => (type as { className?: string }).className === String(given).trim(),
  );
  const type = named ?? given;
  return CLASSES.includes(type) ? new (type as new () => unknown)() : type;
}

function refuse(what: string, given: unknown): never {
  const name = typeof given === "string" ? given : "that was given";
  const advice = /\.Json\w+izer$/.test(name)
    ? ` (Spring Kafka 4 replaces it with Jackson${name.split(".").at(-1)})`
    : "";
  throw notSimulated(`The ${what} ${name}${advice}`);
}

export function serializerFor(settings: Settings, side: Side): Serializer {
  const given = settings.values.get(`${side}.serializer`) ?? plain.StringSerializer;
  const serializer = instanceOf(given);
  if (!(serializer instanceof Serializer)) refuse(`${side} serializer`, given);
  serializer.configure(settings, side);
  return serializer;
}

export function deserializerFor(
  settings: Settings,
  side: Side,
  given: unknown = settings.values.get(`${side}.deserializer`) ?? plain.StringDeserializer,
): Deserializer {
  const deserializer = instanceOf(given);
  if (!(deserializer instanceof Deserializer)) refuse(`${side} deserializer`, given);
  deserializer.configure(settings, side);
  return deserializer;
}
