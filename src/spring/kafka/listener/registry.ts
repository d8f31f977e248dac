import { IllegalStateException } from "../../../jdk/exceptions.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import { world } from "../../../simulation/world.ts";
import { broker } from "../broker/broker.ts";
import { log } from "../broker/journal.ts";
import { addressOfStored } from "../broker/partition.ts";
import { ConsumerConfig } from "../config.ts";
import { FixedBackOff } from "../errors/back-off.ts";
import { DefaultErrorHandler } from "../errors/error-handler.ts";
import { Forwarder, type RetryableTopic, stopsOf } from "../errors/retry-topics.ts";
import { KafkaTemplate } from "../producer/template.ts";
import { NewTopic } from "../topics.ts";
import { MessageListenerContainer, stopAll } from "./container.ts";
import { AckMode, type Endpoint, type Listen } from "./endpoint.ts";

/** A listener as either language describes it. */
export interface Registration extends Partial<Omit<Endpoint, "hasRetryTopics">> {
  topics: string[];
  settings: Endpoint["settings"];
  listen: Listen;
  autoStartup?: boolean;
  retryableTopic?: RetryableTopic;
  dltHandler?: Listen;
}

const logDeadLetter: Listen = (record, acknowledgment) => {
  log("info", `Received message in dlt listener: ${addressOfStored(record.stored)}`);
  acknowledgment?.acknowledge();
};

const create = (): KafkaListenerEndpointRegistry => new KafkaListenerEndpointRegistry();

export const registry = (): KafkaListenerEndpointRegistry => world().local(create);

/** All the listeners' containers. */
export class KafkaListenerEndpointRegistry {
  readonly #containers = new Map<string, MessageListenerContainer>();
  #unnamed = 0;

  /** The container of the listener with this id, or null. */
  getListenerContainer(id: string): MessageListenerContainer | null {
    return this.#containers.get(id) ?? null;
  }

  /** All of them, those of retry topics included. */
  getListenerContainers(): MessageListenerContainer[] {
    return [...this.#containers.values()];
  }

  /** Stops them all, and blocks until they have. Write `await` before it. */
  stop(): Promise<void> {
    return stopAll(this.getListenerContainers());
  }

  /** @internal Gives the container of the main topics. */
  register(registration: Registration): MessageListenerContainer {
    const main = this.#endpointOf(registration);
    const endpoints = registration.retryableTopic ? withRetryTopics(main, registration) : [main];
    const containers = endpoints.map((endpoint) => {
      if (this.#containers.has(endpoint.id))
        throw new IllegalStateException(
          `Another endpoint is already registered with id '${endpoint.id}'`,
        );
      const container = new MessageListenerContainer(endpoint);
      this.#containers.set(endpoint.id, container);
      return container;
    });
    if (registration.autoStartup !== false) for (const container of containers) container.start();
    return containers[0];
  }

  #endpointOf({ id, topics, settings, listen, line, ...given }: Registration): Endpoint {
    const {
      concurrency = 1,
      ackMode = "BATCH",
      pollTimeout = 5000,
      errorHandler = new DefaultErrorHandler(),
    } = given;
    const groupId = given.groupId ?? settings.text(ConsumerConfig.GROUP_ID_CONFIG);
    if (topics.length === 0)
      throw new UsageError('A listener needs a topic, as in topics: "orders".');
    if (!groupId) {
      throw new IllegalStateException(
        "No group.id found in consumer config, container properties, or @KafkaListener annotation; " +
          "a group.id is required when group management is used.",
      );
    }
    if (!Object.hasOwn(AckMode, ackMode))
      throw new UsageError(
        `The ack mode ${ackMode} is not simulated in Fluxlab. These are: ${Object.keys(AckMode).join(", ")}.`,
      );
    id ??= `org.springframework.kafka.KafkaListenerEndpointContainer#${this.#unnamed++}`;
    return {
      id,
      groupId,
      topics,
      concurrency,
      ackMode,
      pollTimeout,
      settings,
      errorHandler,
      listen,
      line,
    };
  }
}

/** Each topic of the chain has a container, whose error handler passes a failed record on at once. */
function withRetryTopics(
  main: Endpoint,
  { retryableTopic, dltHandler = logDeadLetter, groupId }: Registration,
): Endpoint[] {
  const options = retryableTopic!;
  const { kafkaTemplate = new KafkaTemplate(), numPartitions = 1 } = options;
  const stops = stopsOf(options);
  return stops.map((stop) => {
    const topics = main.topics.map((topic) => topic + stop.suffix);
    for (const topic of topics) broker().declare(new NewTopic(topic, numPartitions));
    const errorHandler = new DefaultErrorHandler(
      new Forwarder(kafkaTemplate, options, stops, stop),
      new FixedBackOff(0, 0),
    );
    errorHandler.setCommitRecovered(true);
    return {
      ...main,
      id: main.id + stop.suffix,
      // A group that only the properties name gets no suffix.
      groupId: groupId ? groupId + stop.suffix : main.groupId,
      topics,
      concurrency:
        stop.kind === "main" ? main.concurrency : (options.concurrency ?? main.concurrency),
      errorHandler,
      hasRetryTopics: true,
      listen: stop.kind === "dlt" ? dltHandler : main.listen,
    };
  });
}
