import type { KafkaConsumer, Membership, OffsetMove } from "../../../trace/kafka.ts";
import type { Group } from "../broker/group.ts";
import { journal, log, note } from "../broker/journal.ts";
import type { Partition, StoredRecord } from "../broker/partition.ts";
import { CommitFailedException } from "../exceptions.ts";

const MOVES: Record<OffsetMove["kind"], (partition: string, offset: number) => string> = {
  resume: (partition, offset) => `began ${partition} at the committed offset, ${offset}.`,
  reset: (partition, offset) =>
    `found no committed offset for ${partition}, so auto.offset.reset put it at ${offset}.`,
  poll: (partition, offset) => `polled ${partition}, which moved its position to ${offset}.`,
  seek: (partition, offset) => `moved its position on ${partition} back to ${offset}.`,
  commit: (partition, offset) => `committed offset ${offset} of ${partition}.`,
  refused: (partition, offset) =>
    `could not commit offset ${offset} of ${partition}: it had been put out of the group.`,
};

const CHANGES: Record<Exclude<Membership["kind"], "assigned">, string> = {
  revoked: "gave up its partitions for a rebalance.",
  stopped: "stopped, and left the group.",
  crashed: "crashed. The group will not notice until its session runs out.",
  expired: "had sent no heartbeat for session.timeout.ms, and was put out of the group.",
  evicted: "had not polled for max.poll.interval.ms, and was put out of the group.",
};

/** The partitions that one consumer owns, how far it has read each, and what it has yet to commit. */
export class Cursors {
  partitions: Partition[] = [];
  /** It goes on with its poll as if it still had its partitions, but can commit nothing. */
  isEvicted = false;
  readonly #positions = new Map<Partition, number>();
  readonly #acknowledged = new Map<Partition, number>();

  constructor(
    private readonly consumer: KafkaConsumer,
    private readonly group: Group,
    private readonly reset: "earliest" | "latest",
    private readonly onRecord: () => void,
  ) {}

  take(partitions: Partition[]): void {
    this.partitions = partitions;
    this.isEvicted = false;
    const names = partitions.map(({ name }) => name).join(", ");
    this.#change(
      "assigned",
      names ? `was given ${names}.` : "was given no partition, and sits idle.",
    );
    for (const partition of partitions) {
      partition.readers.add(this.onRecord);
      const committed = this.group.committed.get(partition);
      const offset = committed ?? (this.reset === "latest" ? partition.records.length : 0);
      this.#move(committed === undefined ? "reset" : "resume", partition, offset);
      // Spring commits this at once, so that a restart does not skip to a later end.
      if (committed === undefined && this.reset === "latest")
        this.#move("commit", partition, offset);
    }
  }

  release(kind: keyof typeof CHANGES): void {
    for (const partition of this.partitions) partition.readers.delete(this.onRecord);
    this.partitions = [];
    this.isEvicted = kind === "evicted";
    if (!this.isEvicted) this.#acknowledged.clear();
    this.#change(kind, CHANGES[kind]);
  }

  positionOf(partition: Partition): number {
    return this.#positions.get(partition)!;
  }

  advance(partition: Partition, offset: number): void {
    this.#move("poll", partition, offset);
  }

  seek(partition: Partition, offset: number): void {
    if (this.partitions.includes(partition)) this.#move("seek", partition, offset);
  }

  /** Notes it for the next commit. */
  acknowledge({ partition, offset }: StoredRecord): void {
    // A late result for a partition that has moved on must not undo its new owner's commits.
    if (!this.isEvicted && !this.partitions.includes(partition)) return;
    this.#acknowledged.set(partition, Math.max(offset + 1, this.#acknowledged.get(partition) ?? 0));
  }

  /** @returns Why the commit failed, if it did. */
  commit(): CommitFailedException | undefined {
    if (this.#acknowledged.size === 0) return undefined;
    for (const [partition, offset] of this.#acknowledged)
      this.#move(this.isEvicted ? "refused" : "commit", partition, offset);
    this.#acknowledged.clear();
    if (!this.isEvicted) return undefined;
    return new CommitFailedException(
      "Offset commit cannot be completed since the consumer is not part of an active group for auto partition assignment; " +
        "it is likely that the consumer was kicked out of the group.",
    );
  }

  evict(): void {
    log(
      "warn",
      "consumer poll timeout has expired. This means the time between subsequent calls to poll() was longer than the configured max.poll.interval.ms.",
    );
    this.release("evicted");
  }

  #move(kind: OffsetMove["kind"], where: Partition, offset: number): void {
    if (kind === "commit") this.group.committed.set(where, offset);
    else if (kind !== "refused") this.#positions.set(where, offset);
    const { id: consumer, name, group, line } = this.consumer;
    const { at, step } = note(`${name} ${MOVES[kind](where.name, offset)}`, line);
    const { topic, partition } = where;
    journal().moves.push({ at, step, kind, consumer, group, topic, partition, offset });
  }

  #change(kind: Membership["kind"], text: string): void {
    const { id: consumer, name, line } = this.consumer;
    const partitions = this.partitions.map(({ topic, partition }) => ({ topic, partition }));
    journal().memberships.push({ ...note(`${name} ${text}`, line), kind, consumer, partitions });
  }
}
