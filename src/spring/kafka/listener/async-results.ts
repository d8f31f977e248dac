import type { Throwable } from "../../../jdk/exceptions.ts";
import { CompletableFuture } from "../../../reactor/concurrent/completable-future.ts";
import { listen } from "../../../reactor/core/listen.ts";
import { Mono } from "../../../reactor/mono.ts";
import { mayBlock } from "../../../simulation/blocking.ts";
import type { KafkaDelivery } from "../../../trace/kafka.ts";
import type { Partition } from "../broker/partition.ts";
import type { AnyRecord } from "../errors/dead-letters.ts";

type AsyncResult = Mono<unknown> | CompletableFuture<unknown>;

export interface Awaited {
  record: AnyRecord;
  entry: KafkaDelivery;
  isDone?: true;
  error?: Throwable;
}

export function isAsyncResult(result: unknown): result is AsyncResult {
  return result instanceof Mono || result instanceof CompletableFuture;
}

/** The records of a poll whose listener returned a `Mono` or a future. They may end in any order. */
export class AsyncResults {
  #awaited: Awaited[] = [];
  #open = 0;
  /** The partitions whose first record is being retried. The rest of each has to wait. */
  readonly retrying = new Set<Partition>();

  /** The consumer polls nothing new meanwhile. */
  get isWaiting(): boolean {
    return this.#open > 0;
  }

  has(entry: KafkaDelivery): boolean {
    return this.#awaited.at(-1)?.entry === entry;
  }

  /** Subscribes, as Spring does. It blocks only if a callback of the chain does. */
  watch(
    result: AsyncResult,
    awaited: Awaited,
    line: number | undefined,
    onEnd: () => void,
  ): unknown {
    this.#awaited.push(awaited);
    this.#open++;
    const end = (error?: Throwable | null): void => {
      Object.assign(awaited, { isDone: true, error: error ?? undefined });
      this.#open--;
      onEnd();
    };
    return mayBlock("The listener's result", () => {
      if (result instanceof CompletableFuture) return result.onResult(({ error }) => end(error));
      const receiver = { next() {}, error: end, complete: () => end() };
      listen(
        result.stage,
        { ...receiver, open: (source) => source.request(Infinity) },
        { name: "listener", line },
      );
    });
  }

  /** Takes those that have ended, and are behind none of their partition that has not. */
  takeEnded(): Awaited[] {
    const blocked = new Set<Partition>();
    const ended: Awaited[] = [];
    this.#awaited = this.#awaited.filter((each) => {
      const { partition } = each.record.stored;
      if (!each.isDone || (each.error && this.isWaiting)) blocked.add(partition);
      if (!blocked.has(partition)) ended.push(each);
      return blocked.has(partition);
    });
    return ended;
  }
}
