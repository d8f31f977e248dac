import { world } from "../../../simulation/world.ts";
import { InvalidTopicException } from "../exceptions.ts";
import type { NewTopic } from "../topics.ts";
import { Group } from "./group.ts";
import { journal } from "./journal.ts";
import { Partition } from "./partition.ts";

const LEGAL_NAME = /^(?!\.\.?$)[\w.-]{1,249}$/;

const create = (): Broker => new Broker();

/** The one broker of this run. */
export const broker = (): Broker => world().local(create);

export function requireLegalName(topic: string): void {
  if (typeof topic !== "string" || !LEGAL_NAME.test(topic))
    throw new InvalidTopicException(`Invalid topics: [${topic}]`);
}

class Broker {
  readonly #topics = new Map<string, Partition[]>();
  readonly #groups = new Map<string, Group>();

  /** A topic that nobody has declared is made with one partition, as by a broker's defaults. */
  partitionsOf(topic: string): Partition[] {
    if (!this.#topics.has(topic)) {
      requireLegalName(topic);
      this.#topics.set(topic, [new Partition(topic, 0)]);
      journal().topics.push({ name: topic, partitions: 1, isDeclared: false });
      world().spend("kafkaTopics");
    }
    return this.#topics.get(topic)!;
  }

  /** As Spring's `KafkaAdmin` does, this adds partitions to a topic that exists, and removes none. */
  declare(topic: NewTopic): void {
    const name = topic.name();
    const partitions = this.partitionsOf(name);
    const grows = partitions.length < topic.numPartitions();
    while (partitions.length < topic.numPartitions())
      partitions.push(new Partition(name, partitions.length));
    const entry = journal().topics.find((each) => each.name === name)!;
    Object.assign(entry, { partitions: partitions.length, isDeclared: true });
    if (grows) for (const group of this.#groups.values()) if (group.reads(name)) group.rebalance();
  }

  group(id: string): Group {
    if (!this.#groups.has(id)) this.#groups.set(id, new Group((topic) => this.partitionsOf(topic)));
    return this.#groups.get(id)!;
  }
}
