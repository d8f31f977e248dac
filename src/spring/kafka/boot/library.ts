// Spring Kafka's classes that only a Java program uses.
import { Settings } from "../config.ts";
import type { DefaultErrorHandler } from "../errors/error-handler.ts";
import { AckMode } from "../listener/endpoint.ts";
import type { Registration } from "../listener/registry.ts";
import type { Deserializer } from "../serialization/serializer.ts";

export { KafkaListenerEndpointRegistry } from "../listener/registry.ts";

export const ContainerProperties = { AckMode };

export class DefaultKafkaConsumerFactory {
  readonly settings: Settings;

  constructor(config: object, keys?: Deserializer, values?: Deserializer) {
    this.settings = new Settings(
      config,
      keys && { "key.deserializer": keys },
      values && { "value.deserializer": values },
    );
  }

  getConfigurationProperties(): Map<string, unknown> {
    return new Map(this.settings.values);
  }
}

/** Holds what the listeners that use it have in common. */
export class ConcurrentKafkaListenerContainerFactory {
  readonly defaults: Partial<Registration> = {};

  setConsumerFactory({ settings }: DefaultKafkaConsumerFactory): void {
    this.defaults.settings = settings;
  }

  setCommonErrorHandler(errorHandler: DefaultErrorHandler): void {
    this.defaults.errorHandler = errorHandler;
  }

  setConcurrency(concurrency: number): void {
    this.defaults.concurrency = concurrency;
  }

  setAutoStartup(autoStartup: boolean): void {
    this.defaults.autoStartup = autoStartup;
  }

  getContainerProperties(): object {
    return {
      setAckMode: (ackMode: Registration["ackMode"]) => void (this.defaults.ackMode = ackMode),
      setPollTimeout: (millis: number) => void (this.defaults.pollTimeout = millis),
    };
  }
}
