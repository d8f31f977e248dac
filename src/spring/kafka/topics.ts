import { UsageError } from "../../jdk/program-errors.ts";
import { MOST_PARTITIONS } from "../../trace/kafka.ts";

/** A topic to create. There is one broker, so the number of replicas changes nothing. */
export class NewTopic {
  readonly #name: string;
  readonly #partitions: number;

  constructor(name: string, partitions = 1, _replicas?: number) {
    if (!Number.isInteger(partitions) || partitions < 1 || partitions > MOST_PARTITIONS)
      throw new UsageError(
        `A topic has from 1 to ${MOST_PARTITIONS} partitions in Fluxlab, not ${partitions}.`,
      );
    this.#name = name;
    this.#partitions = partitions;
  }

  /** The topic's name. */
  name(): string {
    return this.#name;
  }

  /** How many partitions it has. */
  numPartitions(): number {
    return this.#partitions;
  }
}

/** Describes a topic: `TopicBuilder.name("orders").partitions(3).build()`. */
export class TopicBuilder {
  #partitions = 1;

  private constructor(private readonly topic: string) {}

  /** Begins with the topic's name. */
  static name(name: string): TopicBuilder {
    return new TopicBuilder(name);
  }

  /** How many logs it is split into, and so how many consumers of a group can work. 1 by default. */
  partitions(count: number): this {
    this.#partitions = count;
    return this;
  }

  /** How many brokers keep a copy. It changes nothing here. */
  replicas(_count: number): this {
    return this;
  }

  /** The finished description. */
  build(): NewTopic {
    return new NewTopic(this.topic, this.#partitions);
  }
}
