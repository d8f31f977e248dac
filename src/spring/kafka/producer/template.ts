import type { CompletableFuture } from "../../../reactor/concurrent/completable-future.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";
import { blockingCall, enter } from "../../../simulation/blocking.ts";
import { Settings } from "../config.ts";
import { InvalidTopicException, KafkaException } from "../exceptions.ts";
import { ProducerRecord, type SendResult } from "../records.ts";
import type { Serializer } from "../serialization/serializer.ts";
import { Producer } from "./producer.ts";

/** A producer's settings, by Kafka's names. In Java they are `spring.kafka.producer.*`. */
export interface ProducerProperties<K = string, V = string> {
  /** Who must have a record before the send succeeds: nobody, the leader, or (the default) all replicas. */
  acks?: "0" | "1" | "all";
  /** Lets the broker drop a batch that is sent twice. On by default, unless `acks` or `retries` rule it out. */
  "enable.idempotence"?: boolean;
  /** How often a batch that got no answer is sent again. By default there is no limit. */
  retries?: number;
  /** The pause before it is sent again, in ms. 100 by default. */
  "retry.backoff.ms"?: number;
  /** How long a batch waits for more records, in ms. 5 by default. */
  "linger.ms"?: number;
  /** The bytes at which a batch is full, and records without a key move on. 16,384 by default. */
  "batch.size"?: number;
  /** With 1, no batch overtakes one that is sent again, even without idempotence. */
  "max.in.flight.requests.per.connection"?: number;
  /** A `StringSerializer` by default. */
  "key.serializer"?: Serializer<K>;
  /** A `StringSerializer` by default. Objects need a `JacksonJsonSerializer`. */
  "value.serializer"?: Serializer<V>;
  /** There is one broker, whatever this says. */
  "bootstrap.servers"?: string;
}

/** Holds a producer's settings, and the one producer that all its templates share. */
export class DefaultKafkaProducerFactory<K = string, V = string> {
  readonly #settings: Settings;
  #producer?: Producer;

  constructor(
    properties: ProducerProperties<K, V> = {},
    keySerializer?: Serializer<K>,
    valueSerializer?: Serializer<V>,
  ) {
    this.#settings = new Settings(properties);
    if (keySerializer) this.#settings.values.set("key.serializer", keySerializer);
    if (valueSerializer) this.#settings.values.set("value.serializer", valueSerializer);
  }

  /** Its settings. */
  getConfigurationProperties(): Map<string, unknown> {
    return new Map(this.#settings.values);
  }

  /** @internal Made at the first send, which is when a bad setting shows. */
  get producer(): Producer {
    return (this.#producer ??= new Producer(this.#settings));
  }
}

/**
 * Sends records to the broker.
 * @example
 * const template = new KafkaTemplate();
 * template.send("orders", "asha", "Dal Rice")
 *   .whenComplete((result) => console.log(`written at ${result.getRecordMetadata()}`));
 */
export class KafkaTemplate<K = string, V = string> {
  readonly #factory: DefaultKafkaProducerFactory<K, V>;
  #defaultTopic: string | null = null;

  /** TypeScript may give the producer's settings in place of a factory. */
  constructor(
    factory: DefaultKafkaProducerFactory<K, V> | ProducerProperties<K, V> = {},
    overrides?: ProducerProperties<K, V>,
  ) {
    const given =
      factory instanceof DefaultKafkaProducerFactory
        ? factory
        : new DefaultKafkaProducerFactory(factory);
    this.#factory = overrides
      ? new DefaultKafkaProducerFactory(
          new Settings(given.getConfigurationProperties(), overrides).values as object,
        )
      : given;
  }

  /** Sends a record without a key. Such records stay on one partition until a batch is full. */
  send(topic: string, value: V): CompletableFuture<SendResult<K, V>>;
  /**
   * Sends a record to the partition that its key's hash picks, so one key's records stay in order.
   * It returns at once. The future ends when the broker has answered.
   */
  send(topic: string, key: K, value: V): CompletableFuture<SendResult<K, V>>;
  /** Sends a record to a partition of your choice. */
  send(topic: string, partition: number, key: K, value: V): CompletableFuture<SendResult<K, V>>;
  /** Sends a record that may have headers. */
  send(record: ProducerRecord<K, V>): CompletableFuture<SendResult<K, V>>;
  send(
    first: string | ProducerRecord<K, V>,
    ...rest: unknown[]
  ): CompletableFuture<SendResult<K, V>> {
    enter();
    const record =
      first instanceof ProducerRecord ? first : new ProducerRecord<K, V>(first, ...(rest as [V]));
    try {
      return this.#factory.producer.send(record);
    } catch (thrown) {
      throw thrown instanceof InvalidTopicException
        ? new KafkaException("Send failed", thrown)
        : thrown;
    }
  }

  /** Sends a record to the default topic. */
  sendDefault(...args: [value: V] | [key: K, value: V]): CompletableFuture<SendResult<K, V>> {
    return this.send(this.#defaultTopic!, ...(args as [V]));
  }

  /** Sets the topic for `sendDefault`. */
  setDefaultTopic(topic: string | null): void {
    this.#defaultTopic = topic;
  }

  /** Blocks until the broker has answered every send so far. Write `await` before it. */
  flush(): Promise<void> {
    const { producer } = this.#factory;
    return blockingCall("flush()", (wake) => producer.flush(() => wake.resolve()));
  }

  /** The factory that holds its settings. */
  getProducerFactory(): DefaultKafkaProducerFactory<K, V> {
    return this.#factory;
  }
}

notSimulatedOn(KafkaTemplate.prototype, "KafkaTemplate", [
  "execute",
  "executeInTransaction",
  "sendOffsetsToTransaction",
  "receive",
  "setProducerListener",
]);
