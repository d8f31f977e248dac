/* How each kind of scheduler chooses the thread for a new worker. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";
import { Executor, ExecutorWorker, NO_TIMER, rejection, type Worker } from "./worker.ts";

export interface Pool {
  createWorker(onRejected: (error: Throwable) => void): Worker;
  shutDown(): void;
  /** Its own time, if that is not the run's. */
  now?(): number;
}

type Kind = "parallel" | "single" | "boundedElastic";

const threadCounts = (): Record<Kind, number> => ({ parallel: 0, single: 0, boundedElastic: 0 });

/** All schedulers of a kind share one count, whatever their names. */
function startThread(kind: Kind, name: string): SimulatedThread {
  const number = ++world().local(threadCounts)[kind];
  return new SimulatedThread(world(), `${name}-${number}`, kind !== "boundedElastic");
}

/** A fixed number of non-blocking threads, taken in turn, whether or not they are busy. */
export class FixedPool implements Pool {
  private readonly executors: Executor[];
  private turns = 0;

  constructor(kind: "parallel" | "single", name: string, size: number) {
    const create = (): Executor => new Executor(() => startThread(kind, name));
    this.executors = Array.from({ length: size }, create);
  }

  createWorker(onRejected: (error: Throwable) => void): Worker {
    const executor = this.executors[this.turns++ % this.executors.length];
    return new ExecutorWorker(executor, onRejected, () => {});
  }

  shutDown(): void {
    for (const executor of this.executors) executor.isShutDown = true;
  }
}

export interface ElasticSettings {
  name: string;
  mostThreads: number;
  mostQueued: number;
  /** How long a thread may stay idle, in ms. */
  timeToLive: number;
}

/** Takes the thread that went idle last, or a new one or, at the cap, the least busy. */
export class ElasticPool implements Pool {
  private idle: { executor: Executor; since: number }[] = [];
  private readonly workerCounts = new Map<Executor, number>();
  private readonly createdAt = world().clock.now;
  private isShutDown = false;

  constructor(private readonly settings: ElasticSettings) {}

  createWorker(onRejected: (error: Throwable) => void): Worker {
    const executor = this.pick();
    executor.isShutDown = this.isShutDown;
    this.workerCounts.set(executor, (this.workerCounts.get(executor) ?? 0) + 1);
    return new ExecutorWorker(executor, onRejected, () => this.release(executor));
  }

  shutDown(): void {
    this.isShutDown = true;
    for (const executor of this.workerCounts.keys()) executor.isShutDown = true;
  }

  private pick(): Executor {
    const { name, mostThreads, mostQueued } = this.settings;
    this.evict();
    const lastIdle = this.idle.pop();
    if (lastIdle) return lastIdle.executor;
    if (this.workerCounts.size < mostThreads) {
      return new Executor(() => startThread("boundedElastic", name), mostQueued);
    }
    return [...this.workerCounts].reduce((least, other) =>
      other[1] < least[1] ? other : least,
    )[0];
  }

  private release(executor: Executor): void {
    const count = this.workerCounts.get(executor)! - 1;
    this.workerCounts.set(executor, count);
    if (count > 0) return;
    this.workerCounts.delete(executor);
    this.idle.push({ executor, since: world().clock.now });
  }

  /** Reactor sweeps once in each time to live. A timer for that would keep the run going. */
  private evict(): void {
    const { timeToLive } = this.settings;
    const { now } = world().clock;
    const lastSweep = now - ((now - this.createdAt) % timeToLive);
    this.idle = this.idle.filter(({ since }) => lastSweep - since < timeToLive);
  }
}

/** Runs each task at once, on the thread that asks. */
export const IMMEDIATE_POOL: Pool = {
  createWorker: (onRejected) => ({
    schedule(task, delay) {
      if (delay === undefined) task();
      else onRejected(rejection("Scheduler is not capable of time-based scheduling"));
      return NO_TIMER;
    },
    dispose() {},
  }),
  shutDown() {},
};
