import TinyQueue from "tinyqueue";
import type { Pool } from "../../../reactor/scheduling/pools.ts";
import type { Worker } from "../../../reactor/scheduling/worker.ts";
import { afterwards, loop } from "../../../simulation/blocking.ts";

interface Task {
  at: number;
  order: number;
  run?: () => void;
}

/** A scheduler whose time moves only when a test moves it. Its tasks run on the test's thread. */
export class VirtualTime implements Pool {
  #now = 0;
  /** Time that was asked for while nothing was scheduled, and that passes once something is. */
  #owed = 0;
  #scheduled = 0;
  #isRunning = false;
  #isShutDown = false;
  readonly #tasks = new TinyQueue<Task>([], (a, b) => a.at - b.at || a.order - b.order);

  now(): number {
    return this.#now;
  }

  advanceBy(millis: number): void {
    this.#owed += millis;
    this.#runDueTasks();
  }

  createWorker(): Worker {
    let isDisposed = false;
    return {
      schedule: (action, delay = 0) => {
        const run = (): unknown => isDisposed || action();
        const task: Task = { at: this.#now + delay, order: this.#scheduled++, run };
        this.#tasks.push(task);
        afterwards(() => this.#runDueTasks());
        return { cancel: () => (task.run = undefined) };
      },
      dispose: () => afterwards(() => (isDisposed = true)),
    };
  }

  shutDown(): void {
    this.#isShutDown = true;
  }

  #runDueTasks(): void {
    if (this.#isRunning || this.#tasks.length === 0) return;
    this.#isRunning = true;
    const target = this.#now + this.#owed;
    this.#owed = 0;
    loop(() => {
      const task = this.#tasks.peek();
      if (!task || task.at > target || this.#isShutDown) {
        this.#now = target;
        this.#isRunning = false;
        return false;
      }
      this.#tasks.pop();
      this.#now = task.at;
      task.run?.();
      return true;
    });
  }
}
