import { RejectedExecutionException } from "../../jdk/exceptions.ts";
import { after } from "../../jdk/steps.ts";
import type { TimeUnit } from "../../jdk/time-unit.ts";
import { blockingCall, type MaybeBlocking } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import { CompletableFuture } from "./completable-future.ts";
import { type Executor, ThreadPool } from "./thread-pool.ts";

/** Lets threads wait until something has happened so many times. */
export class CountDownLatch {
  #count: number;
  readonly #waiters: (() => void)[] = [];

  constructor(count: number) {
    this.#count = count;
  }

  getCount(): number {
    return this.#count;
  }

  countDown(): void {
    if (this.#count > 0 && --this.#count === 0) for (const wake of this.#waiters.splice(0)) wake();
  }

  /** Gives false if the time runs out first. */
  await(timeout?: number, unit?: TimeUnit): Promise<boolean> {
    return blockingCall("await()", (wake) => {
      if (this.#count === 0) return wake.resolve(true);
      const timer = world().clock.schedule(unit?.toMillis(timeout!) ?? Infinity, () =>
        wake.resolve(false),
      );
      this.#waiters.push(() => {
        timer.cancel();
        wake.resolve(true);
      });
    });
  }
}

class ExecutorService implements Executor {
  /** Counts the tasks that have not ended, and one for the shutdown. */
  #open = 1;
  #isShutdown = false;
  readonly #ended = new CountDownLatch(1);

  constructor(private readonly pool: Executor) {}

  execute(task: () => MaybeBlocking<unknown>): void {
    if (this.#isShutdown)
      throw new RejectedExecutionException("Task rejected from an executor that is shut down");
    this.#open++;
    this.pool.execute(() => after(task(), () => this.#release()));
  }

  submit<T>(task: () => MaybeBlocking<T>): CompletableFuture<T> {
    return CompletableFuture.supplyAsync(task, this);
  }

  shutdown(): void {
    if (!this.#isShutdown) this.#release();
    this.#isShutdown = true;
  }

  isShutdown(): boolean {
    return this.#isShutdown;
  }

  awaitTermination(timeout: number, unit: TimeUnit): Promise<boolean> {
    return this.#ended.await(timeout, unit);
  }

  #release(): void {
    if (--this.#open === 0) this.#ended.countDown();
  }
}

const newCounter = (): { pools: number } => ({ pools: 0 });

function service(size: number): ExecutorService {
  const prefix = `pool-${++world().local(newCounter).pools}-thread-`;
  return new ExecutorService(new ThreadPool(prefix, size, size === Infinity ? 0 : size));
}

export const Executors = {
  newFixedThreadPool: service,
  newSingleThreadExecutor: () => service(1),
  newCachedThreadPool: () => service(Infinity),
};
