import { world } from "../../../simulation/world.ts";
import type { Partition } from "./partition.ts";

/** From the moment when every member has asked to join until each has its partitions, in ms. */
const JOIN_TIME = 100;

export interface Member {
  readonly id: number;
  readonly topics: readonly string[];
  /** Tells it to poll, at which it learns of a rebalance. */
  wake(): void;
  assign(partitions: Partition[]): void;
}

/** A consumer group, under the classic protocol: in a rebalance every member gives up everything. */
export class Group {
  readonly committed = new Map<Partition, number>();
  /** How often it has been given each record, by the record's id. */
  readonly attempts = new Map<number, number>();
  isRebalancing = false;
  readonly #members = new Set<Member>();
  readonly #waiting = new Set<Member>();
  #isAssigning = false;

  constructor(private readonly partitionsOf: (topic: string) => Partition[]) {}

  has(member: Member): boolean {
    return this.#members.has(member);
  }

  reads(topic: string): boolean {
    return [...this.#members].some(({ topics }) => topics.includes(topic));
  }

  /** A new member asks for partitions, or an old one that has given its own up. */
  join(member: Member): void {
    this.#members.add(member);
    this.#waiting.add(member);
    this.rebalance();
  }

  leave(member: Member): void {
    this.#waiting.delete(member);
    if (this.#members.delete(member)) this.rebalance();
  }

  /** It ends only when all have joined again, so one that is busy or dead holds up the rest. */
  rebalance(): void {
    this.isRebalancing = true;
    for (const member of this.#members) if (!this.#waiting.has(member)) member.wake();
    if (this.#isAssigning || this.#waiting.size < this.#members.size || this.#members.size === 0)
      return;
    this.#isAssigning = true;
    world().clock.schedule(JOIN_TIME, () => this.#assign());
  }

  /** The range assignor: topic by topic, each member takes a run, and the first ones one more. */
  #assign(): void {
    const members = [...this.#members].sort((a, b) => a.id - b.id);
    this.isRebalancing = this.#isAssigning = false;
    this.#waiting.clear();
    for (const member of members) {
      const shares = member.topics.map((topic) => {
        const readers = members.filter(({ topics }) => topics.includes(topic));
        const partitions = this.partitionsOf(topic);
        const start = (rank: number): number =>
          rank * Math.floor(partitions.length / readers.length) +
          Math.min(rank, partitions.length % readers.length);
        const rank = readers.indexOf(member);
        return partitions.slice(start(rank), start(rank + 1));
      });
      member.assign(shares.flat());
    }
  }
}
