import { RejectedExecutionException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Timer } from "../../simulation/clock.ts";
import type { SimulatedThread } from "../../simulation/thread.ts";
import { world } from "../../simulation/world.ts";

class ReactorRejectedExecutionException extends RejectedExecutionException {
  static override readonly className: string =
    "reactor.core.Exceptions$ReactorRejectedExecutionException";
}

export function rejection(message: string): Throwable {
  return new ReactorRejectedExecutionException(message);
}

export const NO_TIMER: Timer = { cancel() {} };

/** One stage's use of one of a scheduler's threads. */
export interface Worker {
  schedule(task: () => void, delay?: number): Timer;
  /** Cancels its tasks, and gives the thread back. */
  dispose(): void;
}

/** One place in a pool. Its thread starts, and so gets its number, with its first task. */
export class Executor {
  isShutDown = false;
  /** The tasks that are waiting or running. */
  load = 0;
  private started?: SimulatedThread;

  constructor(
    private readonly startThread: () => SimulatedThread,
    readonly mostQueued = Infinity,
  ) {}

  get thread(): SimulatedThread {
    return (this.started ??= this.startThread());
  }

  /** Why it cannot take another task, if it cannot. */
  refusal(): Throwable | undefined {
    if (this.isShutDown) return rejection("Scheduler unavailable");
    if (this.load <= this.mostQueued) return undefined;
    const problem = "Task capacity of bounded elastic scheduler reached while scheduling 1 tasks";
    return rejection(`${problem} (${this.load}/${this.mostQueued})`);
  }
}

export class ExecutorWorker implements Worker {
  private readonly tasks = new Set<Timer>();
  private isDisposed = false;

  constructor(
    private readonly executor: Executor,
    private readonly onRejected: (error: Throwable) => void,
    private readonly release: () => void,
  ) {}

  schedule(action: () => void, delay = 0): Timer {
    const { executor, tasks } = this;
    if (this.isDisposed) return NO_TIMER;
    const refusal = executor.refusal();
    if (refusal) {
      this.onRejected(refusal);
      return NO_TIMER;
    }
    const { thread } = executor;
    let hasBegun = false;
    const forget = (): void => {
      if (tasks.delete(task)) executor.load--;
    };
    const timer = thread.schedule(() => {
      hasBegun = true;
      if (!executor.isShutDown) action();
      afterwards(forget);
    }, delay);
    const task: Timer = {
      cancel() {
        timer.cancel();
        const isRunning = hasBegun && tasks.has(task);
        if (isRunning && world().thread !== thread) thread.interrupt?.();
        forget();
      },
    };
    tasks.add(task);
    executor.load++;
    return task;
  }

  dispose(): void {
    afterwards(() => {
      if (this.isDisposed) return;
      this.isDisposed = true;
      for (const task of this.tasks) task.cancel();
      this.release();
    });
  }
}
