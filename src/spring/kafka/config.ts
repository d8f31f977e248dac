import { world } from "../../simulation/world.ts";
import { ConfigException } from "./exceptions.ts";

const warnings = (): Set<string> => new Set();

/** The names of a producer's settings. */
export const ProducerConfig = {
  BOOTSTRAP_SERVERS_CONFIG: "bootstrap.servers",
  CLIENT_ID_CONFIG: "client.id",
  KEY_SERIALIZER_CLASS_CONFIG: "key.serializer",
  VALUE_SERIALIZER_CLASS_CONFIG: "value.serializer",
  ACKS_CONFIG: "acks",
  ENABLE_IDEMPOTENCE_CONFIG: "enable.idempotence",
  RETRIES_CONFIG: "retries",
  RETRY_BACKOFF_MS_CONFIG: "retry.backoff.ms",
  LINGER_MS_CONFIG: "linger.ms",
  BATCH_SIZE_CONFIG: "batch.size",
  MAX_IN_FLIGHT_REQUESTS_PER_CONNECTION: "max.in.flight.requests.per.connection",
} as const;

/** The names of a consumer's settings. */
export const ConsumerConfig = {
  BOOTSTRAP_SERVERS_CONFIG: "bootstrap.servers",
  CLIENT_ID_CONFIG: "client.id",
  GROUP_ID_CONFIG: "group.id",
  KEY_DESERIALIZER_CLASS_CONFIG: "key.deserializer",
  VALUE_DESERIALIZER_CLASS_CONFIG: "value.deserializer",
  AUTO_OFFSET_RESET_CONFIG: "auto.offset.reset",
  ENABLE_AUTO_COMMIT_CONFIG: "enable.auto.commit",
  MAX_POLL_RECORDS_CONFIG: "max.poll.records",
  MAX_POLL_INTERVAL_MS_CONFIG: "max.poll.interval.ms",
  SESSION_TIMEOUT_MS_CONFIG: "session.timeout.ms",
  FETCH_MAX_WAIT_MS_CONFIG: "fetch.max.wait.ms",
} as const;

const FOR_SERIALIZERS =
  /^spring\.(json\.(trusted\.packages|(key|value)\.default\.type|(add|use)\.type\.headers)|deserializer\.(key|value)\.delegate\.class)$/;

/** A client's settings, by Kafka's names. A later source wins over an earlier one. */
export class Settings {
  readonly values: Map<string, unknown>;

  constructor(...sources: (object | undefined)[]) {
    this.values = new Map(
      sources.flatMap((source = {}) =>
        source instanceof Map ? [...source] : Object.entries(source),
      ),
    );
  }

  text(name: string): string | undefined {
    return this.values.get(name)?.toString().trim();
  }

  whole(name: string, fallback: number, least = 0): number {
    const value = Number(this.text(name) ?? fallback);
    if (!Number.isInteger(value)) throw this.invalid(name, "Not a number of type INT");
    if (value < least) throw this.invalid(name, `Value must be at least ${least}`);
    return value;
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    if (text === "true" || text === "false") return text === "true";
    throw this.invalid(name, "Expected value to be either true or false");
  }

  oneOf<Choice extends string>(name: string, choices: readonly Choice[], fallback: Choice): Choice {
    const value = (this.text(name) ?? fallback) as Choice;
    if (choices.includes(value)) return value;
    throw this.invalid(name, `String must be one of: ${choices.join(", ")}`);
  }

  /** None is passed over in silence. */
  warnOfAllBut(known: Record<string, string>): void {
    const warned = world().local(warnings);
    for (const name of this.values.keys()) {
      if (Object.values(known).includes(name) || FOR_SERIALIZERS.test(name) || warned.has(name))
        continue;
      warned.add(name);
      const text = `The Kafka setting ${name} is not simulated in Fluxlab, and has no effect.`;
      world().recorder.log({ text, level: "warn", source: "framework" });
    }
  }

  private invalid(name: string, why: string): ConfigException {
    return new ConfigException(
      `Invalid value ${this.text(name)} for configuration ${name}: ${why}`,
    );
  }
}
