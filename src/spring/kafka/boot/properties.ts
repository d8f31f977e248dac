/* Reads `spring.kafka.*`. */
import { parseDuration } from "../../../jdk/reflect/builtin-classes.ts";
import { type Environment, relaxed } from "../../boot/environment.ts";
import type { Registration } from "../listener/registry.ts";

type Client = "producer" | "consumer";

const asWritten = (text: string): string => text.trim();
const millis = (text: string): number => parseDuration(text).toMillis();

/** What is no size is passed on as it is, for the client to refuse. */
function bytes(text: string): number | string {
  const [, digits, unit = ""] = /^(\d+)\s*(?:([KM]?)B)?$/.exec(text.trim()) ?? [];
  return digits ? Number(digits) * 1024 ** ["", "K", "M"].indexOf(unit) : text;
}

/** Boot's name for a setting, Kafka's name where it is not the same with dots, and how it is read. */
type Mapping = [boot: string, kafka?: string, read?: (text: string) => unknown];

const SHARED: Mapping[] = [["bootstrap-servers"], ["client-id"]];

const MAPPINGS: Record<Client, Mapping[]> = {
  producer: [
    ["acks"],
    ["retries"],
    ["key-serializer"],
    ["value-serializer"],
    ["batch-size", "batch.size", bytes],
  ],
  consumer: [
    ["group-id"],
    ["auto-offset-reset"],
    ["enable-auto-commit"],
    ["max-poll-records"],
    ["key-deserializer"],
    ["value-deserializer"],
    ["max-poll-interval", "max.poll.interval.ms", millis],
    ["fetch-max-wait", "fetch.max.wait.ms", millis],
  ],
};

const LISTENER = ["ack-mode", "concurrency", "poll-timeout", "auto-startup"];

const KNOWN = [
  ...SHARED.map(([name]) => name),
  ...Object.entries(MAPPINGS).flatMap(([client, own]) =>
    [...SHARED, ...own].map(([name]) => `${client}.${name}`),
  ),
  ...LISTENER.map((name) => `listener.${name}`),
  "template.default-topic",
];

/** What lies under `properties` goes to Kafka's clients, which warn of what they do not simulate. */
export function isKafkaSetting(key: string): boolean {
  if (/^spring\.kafka\.((producer|consumer)\.)?properties[.[]/.test(key)) return true;
  return KNOWN.some((known) => relaxed(`spring.kafka.${known}`) === relaxed(key));
}

export function clientProperties(environment: Environment, client: Client): Map<string, unknown> {
  const values = new Map<string, unknown>();
  const layers = [
    { prefix: "spring.kafka", mappings: SHARED },
    { prefix: `spring.kafka.${client}`, mappings: [...SHARED, ...MAPPINGS[client]] },
  ];
  for (const { prefix, mappings } of layers) {
    for (const [boot, kafka = boot.replaceAll("-", "."), read = asWritten] of mappings) {
      const text = environment.getProperty(`${prefix}.${boot}`);
      if (text !== null) values.set(kafka, read(text));
    }
    const start = `${prefix}.properties`;
    for (const key of environment.keys().filter((each) => each.startsWith(start)))
      values.set(key.slice(start.length).replace(/^\.|[[\]]/g, ""), environment.getProperty(key));
  }
  return values;
}

export function ackModeIn(text: string): Registration["ackMode"] {
  return text.trim().toUpperCase().replace("-", "_") as Registration["ackMode"];
}

export function listenerProperties(environment: Environment): Partial<Registration> {
  const [ackMode, concurrency, pollTimeout, autoStartup] = LISTENER.map((name) =>
    environment.getProperty(`spring.kafka.listener.${name}`),
  );
  return {
    ackMode: ackMode ? ackModeIn(ackMode) : undefined,
    concurrency: concurrency ? Number(concurrency) : undefined,
    pollTimeout: pollTimeout ? millis(pollTimeout) : undefined,
    autoStartup: autoStartup?.trim() !== "false",
  };
}
