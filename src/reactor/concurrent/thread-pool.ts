import { invoke, type MaybeBlocking } from "../../simulation/blocking.ts";
import { SimulatedThread } from "../../simulation/thread.ts";
import { CORES, world } from "../../simulation/world.ts";

/** Runs tasks on threads of its own. */
export interface Executor {
  execute(task: () => MaybeBlocking<unknown>): void;
}

/** Up to `size` threads that take tasks from one queue, as the JDK's pools do. */
export class ThreadPool implements Executor {
  #started = 0;
  readonly #idle: SimulatedThread[] = [];
  readonly #waiting: (() => MaybeBlocking<unknown>)[] = [];

  constructor(
    private readonly prefix: string,
    private readonly size: number,
    /** Until there are so many threads, each task starts one, even if another is idle. */
    private readonly coreSize = 0,
  ) {}

  execute(task: () => MaybeBlocking<unknown>): void {
    const grows =
      this.#started < this.size && (this.#started < this.coreSize || this.#idle.length === 0);
    const thread = grows ? this.#newThread() : this.#idle.shift();
    if (thread) this.#start(thread, task);
    else this.#waiting.push(task);
  }

  #newThread(): SimulatedThread {
    return new SimulatedThread(world(), `${this.prefix}${++this.#started}`);
  }

  #start(thread: SimulatedThread, task: () => MaybeBlocking<unknown>): void {
    const finish = (): void => {
      const next = this.#waiting.shift();
      if (next) this.#start(thread, next);
      else this.#idle.push(thread);
    };
    thread.schedule(() => invoke(task, finish, (thrown) => world().fail(thrown)));
  }
}

const newCommonPool = (): Executor => new ThreadPool("ForkJoinPool.commonPool-worker-", CORES - 1);

export function commonPool(): Executor {
  return world().local(newCommonPool);
}

/** A new virtual thread for every task, so that none ever waits for a thread. */
export class VirtualThreads implements Executor {
  constructor(
    private readonly prefix: string,
    private next = 0,
  ) {}

  execute(task: () => MaybeBlocking<unknown>): void {
    const thread = new SimulatedThread(world(), `${this.prefix}${this.next++}`);
    thread.isVirtual = true;
    thread.schedule(() =>
      invoke(
        task,
        () => {},
        (thrown) => world().fail(thrown),
      ),
    );
  }
}
