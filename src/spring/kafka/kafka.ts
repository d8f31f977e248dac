import { UsageError } from "../../jdk/program-errors.ts";
import { enter } from "../../simulation/blocking.ts";
import { broker } from "./broker/broker.ts";
import { Settings } from "./config.ts";
import type { DefaultErrorHandler } from "./errors/error-handler.ts";
import type { RetryableTopic } from "./errors/retry-topics.ts";
import { callListener, missingAcknowledgment } from "./listener/adapter.ts";
import type { MessageListenerContainer } from "./listener/container.ts";
import type { AckMode, Acknowledgment, Listen } from "./listener/endpoint.ts";
import { registry } from "./listener/registry.ts";
import type { ConsumerRecord } from "./records.ts";
import type { Deserializer } from "./serialization/serializer.ts";
import { NewTopic } from "./topics.ts";

/** A consumer's settings, by Kafka's names. In Java they are `spring.kafka.consumer.*`. */
export interface ConsumerProperties<K = string, V = string> {
  /** Where a group with no committed offset begins. With the default, `latest`, it misses all that came before. */
  "auto.offset.reset"?: "earliest" | "latest";
  /** The most records in one poll. 500 by default. */
  "max.poll.records"?: number;
  /** A consumer that takes longer over one poll's records is put out of its group. 300,000 by default. */
  "max.poll.interval.ms"?: number;
  /** How long a group takes to notice that a consumer has died. 45,000 by default. */
  "session.timeout.ms"?: number;
  /** How long the broker keeps a fetch waiting for news, and so the least gap between retries. 500 by default. */
  "fetch.max.wait.ms"?: number;
  /** The group, if the listener names none. */
  "group.id"?: string;
  /** A `StringDeserializer` by default. */
  "key.deserializer"?: Deserializer<K>;
  /** A `StringDeserializer` by default. Objects need a `JacksonJsonDeserializer`. */
  "value.deserializer"?: Deserializer<V>;
}

/**
 * Gets one record at a time, on its consumer's thread. If it throws, the error handler takes over.
 * If it returns a `Mono`, Spring subscribes, and goes on to the next record without waiting.
 * There is an `acknowledgment` only under the manual ack modes.
 */
export type Listener<K = string, V = string> = (
  record: ConsumerRecord<K, V>,
  acknowledgment: Acknowledgment,
) => unknown;

/** What Java writes in `@KafkaListener`, beside it, and in the application's properties. */
export interface ListenerOptions<K = string, V = string> {
  /** What to read. */
  topics: string | string[];
  /** The consumers of one group share the partitions. Each group gets every record. */
  groupId?: string;
  /** Names its container and its threads. It is the group too, unless `groupId` is given. */
  id?: string;
  /** The number of consumers, each on a thread of its own. Any beyond the partitions sit idle. */
  concurrency?: number;
  /** When offsets are committed. `BATCH` by default. */
  ackMode?: keyof typeof AckMode;
  /** How long one poll waits for records, in ms. A `nack` pauses for a multiple of it. 5,000 by default. */
  pollTimeout?: number;
  /** With false, it waits for its container's `start()`. */
  autoStartup?: boolean;
  /** The consumer's settings. */
  properties?: ConsumerProperties<K, V>;
  /** What follows an exception. By default ten deliveries, and then the record is logged and skipped. */
  errorHandler?: DefaultErrorHandler;
  /** `@RetryableTopic`: retries through other topics, in place of the error handler. `{}` has the defaults. */
  retryableTopic?: RetryableTopic;
  /** `@DltHandler`: gets the records that the retry topics gave up on. */
  dltHandler?: Listener<K, V>;
}

const OPTIONS: (keyof ListenerOptions)[] = [
  "topics",
  "groupId",
  "id",
  "concurrency",
  "ackMode",
  "pollTimeout",
  "autoStartup",
  "properties",
  "errorHandler",
  "retryableTopic",
  "dltHandler",
];

function adapt<K, V>(listener: Listener<K, V>): Listen {
  if (typeof listener !== "function")
    throw new UsageError(
      "A listener needs a function, as in kafka.listener(options, (record) => …).",
    );
  return (record, acknowledgment) => {
    if (!acknowledgment && listener.length > 1) throw missingAcknowledgment();
    return callListener(listener.name || "listener", () =>
      listener(record as ConsumerRecord<K, V>, acknowledgment!),
    );
  };
}

function listener<K, V>(
  options: ListenerOptions<K, V>,
  onRecord: Listener<K, V>,
): MessageListenerContainer {
  const line = enter().callSite();
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name as never));
  if (unknown)
    throw new UsageError(`A listener has no option ${unknown}. It has: ${OPTIONS.join(", ")}.`);
  const { topics = [], properties, dltHandler, ...rest } = options;
  if (dltHandler && !rest.retryableTopic)
    throw new UsageError("A dltHandler is only used with retryableTopic.");
  return registry().register({
    ...rest,
    groupId: rest.groupId ?? rest.id,
    topics: [topics].flat(),
    settings: new Settings(properties),
    listen: adapt(onRecord),
    dltHandler: dltHandler && adapt(dltHandler),
    line,
  });
}

/**
 * Your application's topics and listeners, on a simulated broker.
 * @example
 * kafka.topic(TopicBuilder.name("orders").partitions(3).build());
 * kafka.listener(
 *   { topics: "orders", groupId: "kitchen", properties: { "auto.offset.reset": "earliest" } },
 *   (record) => console.log(`${record.value()} from partition ${record.partition()}`),
 * );
 * new KafkaTemplate().send("orders", "asha", "Dal Rice");
 */
export const kafka: {
  /** A `NewTopic` bean. A topic that is used without one is made with a single partition. */
  topic(topic: NewTopic): void;
  /** `@KafkaListener`. Its consumers have their partitions 100 ms later. */
  listener<K = string, V = string>(
    options: ListenerOptions<K, V>,
    listener: Listener<K, V>,
  ): MessageListenerContainer;
} = Object.freeze({
  topic(topic: NewTopic) {
    if (!(topic instanceof NewTopic))
      throw new UsageError(
        'kafka.topic needs a NewTopic, such as TopicBuilder.name("orders").partitions(3).build().',
      );
    broker().declare(topic);
  },
  listener,
});
