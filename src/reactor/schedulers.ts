import type { Throwable } from "../jdk/exceptions.ts";
import { UsageError } from "../jdk/program-errors.ts";
import type { TimeUnit } from "../jdk/time-unit.ts";
import { afterwards } from "../simulation/blocking.ts";
import type { Timer } from "../simulation/clock.ts";
import { CORES, world } from "../simulation/world.ts";
import type { Runnable } from "./callbacks.ts";
import { requirePositive } from "./core/arguments.ts";
import { Described } from "./core/detail.ts";
import { dropError, guard } from "./core/guard.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";
import { type Disposable, disposableOf } from "./disposable.ts";
import { ElasticPool, FixedPool, IMMEDIATE_POOL, type Pool } from "./scheduling/pools.ts";
import type { Worker } from "./scheduling/worker.ts";

const ELASTIC_THREADS_PER_CORE = 10;
const ELASTIC_QUEUE_SIZE = 100_000;
const ELASTIC_SECONDS_TO_LIVE = 60;

/** A pool of threads that operators can move their work to. `Schedulers` has the usual ones. */
export class Scheduler extends Described {
  #isDisposed = false;

  /** @internal */
  constructor(
    private readonly name: string,
    private readonly pool: Pool,
    private readonly isShared = false,
  ) {
    super();
  }

  /** @internal */
  static required(argument: Scheduler, operator: string): Scheduler {
    if (argument instanceof Scheduler) return argument;
    throw new UsageError(`${operator} needs a Scheduler, such as Schedulers.boundedElastic().`);
  }

  /** @internal */
  get detail(): string {
    return this.name;
  }

  /** @internal The ms by its own clock. */
  get time(): number {
    return this.pool.now?.() ?? world().clock.now;
  }

  /** @internal */
  worker(onRejected: (error: Throwable) => void): Worker {
    return this.pool.createWorker(onRejected);
  }

  /** @internal Runs one task on a worker of its own. */
  once(task: () => void, onRejected: (error: Throwable) => void, delay?: number): Timer {
    const worker = this.worker((error) => {
      worker.dispose();
      onRejected(error);
    });
    worker.schedule(() => {
      task();
      afterwards(() => worker.dispose());
    }, delay);
    return { cancel: () => worker.dispose() };
  }

  /**
   * Runs a task on one of this scheduler's threads, now or after a delay.
   * @example Schedulers.parallel().schedule(() => console.log(Thread.currentThread().getName()));
   */
  schedule(task: Runnable, delay?: number, unit?: TimeUnit): Disposable {
    const run = (): void => guard(task, () => {}, dropError);
    const refuse = (error: Throwable): never => {
      throw error;
    };
    const timer = this.once(run, refuse, unit?.toMillis(delay ?? 0) ?? delay);
    return disposableOf(() => timer.cancel());
  }

  /**
   * Shuts down a scheduler that the program made. The shared ones ignore this.
   * @example Schedulers.newSingle("audit").dispose();
   */
  dispose(): void {
    if (this.isShared) return;
    this.#isDisposed = true;
    this.pool.shutDown();
  }

  /**
   * Whether it has been shut down.
   * @example console.log(Schedulers.parallel().isDisposed());
   */
  isDisposed(): boolean {
    return this.#isDisposed;
  }

  override toString(): string {
    return this.isShared ? `Schedulers.${this.name}()` : this.name;
  }
}

function elasticPool(name: string, mostThreads: number, mostQueued: number, seconds: number): Pool {
  return new ElasticPool({ name, mostThreads, mostQueued, timeToLive: seconds * 1000 });
}

const shared = (name: string, createPool: (name: string) => Pool) => (): Scheduler =>
  new Scheduler(name, createPool(name), true);

const PARALLEL = shared("parallel", (name) => new FixedPool("parallel", name, CORES));
const SINGLE = shared("single", (name) => new FixedPool("single", name, 1));
const IMMEDIATE = shared("immediate", () => IMMEDIATE_POOL);
const BOUNDED_ELASTIC = shared("boundedElastic", (name) =>
  elasticPool(name, ELASTIC_THREADS_PER_CORE * CORES, ELASTIC_QUEUE_SIZE, ELASTIC_SECONDS_TO_LIVE),
);

const replacement = (): { scheduler?: Scheduler } => ({});

/** Puts one scheduler in the place of all the shared ones, as a test with virtual time does. */
export function replaceSchedulers(scheduler: Scheduler | undefined): void {
  world().local(replacement).scheduler = scheduler;
}

function sharedOrReplaced(create: () => Scheduler): Scheduler {
  return world().local(replacement).scheduler ?? world().local(create);
}

/** Reactor's thread pools, sized as on a machine with four cores. */
export class Schedulers {
  /** The number of threads in `parallel()`. */
  static readonly DEFAULT_POOL_SIZE: number = CORES;
  /** The most threads that `boundedElastic()` starts. */
  static readonly DEFAULT_BOUNDED_ELASTIC_SIZE: number = ELASTIC_THREADS_PER_CORE * CORES;
  /** The most tasks that wait for each thread of `boundedElastic()`. */
  static readonly DEFAULT_BOUNDED_ELASTIC_QUEUESIZE: number = ELASTIC_QUEUE_SIZE;

  private constructor() {}

  /**
   * Four threads for quick work that never blocks. Timers run here unless told otherwise.
   * @example
   * Mono.fromCallable(() => Thread.currentThread().getName())
   *   .subscribeOn(Schedulers.parallel())
   *   .subscribe(console.log);
   */
  static parallel(): Scheduler {
    return sharedOrReplaced(PARALLEL);
  }

  /**
   * Up to 40 threads, started as they are needed: the place for calls that block.
   * @example
   * Mono.fromRunnable(async () => await Thread.sleep(100))
   *   .subscribeOn(Schedulers.boundedElastic())
   *   .subscribe();
   */
  static boundedElastic(): Scheduler {
    return sharedOrReplaced(BOUNDED_ELASTIC);
  }

  /**
   * One shared thread, which must not block.
   * @example Flux.range(1, 2).publishOn(Schedulers.single()).subscribe(console.log);
   */
  static single(): Scheduler {
    return sharedOrReplaced(SINGLE);
  }

  /**
   * No change of thread: work runs at once, where it was asked for.
   * @example Flux.range(1, 2).publishOn(Schedulers.immediate()).subscribe(console.log);
   */
  static immediate(): Scheduler {
    return world().local(IMMEDIATE);
  }

  /**
   * A scheduler like `parallel()`, with threads of its own.
   * @example Flux.range(1, 2).publishOn(Schedulers.newParallel("maths", 2)).subscribe(console.log);
   */
  static newParallel(name: string, parallelism: number = CORES, _daemon?: boolean): Scheduler {
    return new Scheduler(name, new FixedPool("parallel", name, requirePositive(parallelism, "n")));
  }

  /**
   * A scheduler with one thread of its own.
   * @example Flux.range(1, 2).publishOn(Schedulers.newSingle("audit")).subscribe(console.log);
   */
  static newSingle(name: string, _daemon?: boolean): Scheduler {
    return new Scheduler(name, new FixedPool("single", name, 1));
  }

  /**
   * A scheduler like `boundedElastic()`, with its own caps on threads and on the tasks that wait
   * for each. A task beyond them fails with `RejectedExecutionException`.
   * @example
   * const jdbc = Schedulers.newBoundedElastic(2, 100, "jdbc");
   * Mono.fromCallable(() => Thread.currentThread().getName()).subscribeOn(jdbc).subscribe(console.log);
   */
  static newBoundedElastic(
    threadCap: number,
    queuedTaskCap: number,
    name: string,
    ttlSeconds: number = ELASTIC_SECONDS_TO_LIVE,
    _daemon?: boolean,
  ): Scheduler {
    requirePositive(threadCap, "threadCap");
    requirePositive(queuedTaskCap, "queuedTaskCap");
    return new Scheduler(name, elasticPool(name, threadCap, queuedTaskCap, ttlSeconds));
  }

  /**
   * Whether this thread is one on which `block()` throws.
   * @example console.log(Schedulers.isInNonBlockingThread());
   */
  static isInNonBlockingThread(): boolean {
    return world().thread.nonBlocking;
  }
}

notSimulatedOn(Scheduler.prototype, "Scheduler", [
  "createWorker",
  "disposeGracefully",
  "now",
  "schedulePeriodically",
]);
notSimulatedOn(Schedulers, "Schedulers", [
  "enableMetrics",
  "fromExecutor",
  "fromExecutorService",
  "onHandleError",
  "onScheduleHook",
  "setFactory",
  "shutdownNow",
]);
