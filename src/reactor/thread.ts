import { Duration } from "../jdk/duration.ts";
import { IllegalArgumentException, InterruptedException } from "../jdk/exceptions.ts";
import { UsageError } from "../jdk/program-errors.ts";
import { blockingCall } from "../simulation/blocking.ts";
import { SimulatedThread } from "../simulation/thread.ts";
import { world } from "../simulation/world.ts";
import type { Runnable } from "./callbacks.ts";
import { guard } from "./core/guard.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";

const registry = (): { threads: Map<SimulatedThread, Thread>; unnamed: number } => ({
  threads: new Map(),
  unnamed: 0,
});

/** A simulated thread. */
export class Thread {
  #thread: SimulatedThread;
  #hasEnded = false;
  #isInterrupted = false;
  readonly #task?: Runnable;
  readonly #joiners: (() => void)[] = [];

  /**
   * A thread that will run `task` once it is started.
   * @example new Thread(() => console.log(Thread.currentThread().getName()), "helper").start();
   */
  constructor(task?: Runnable, name = `Thread-${world().local(registry).unnamed++}`) {
    this.#task = task;
    this.#thread = new SimulatedThread(world(), name);
  }

  /**
   * The thread that runs this code.
   * @example console.log(Thread.currentThread().getName());
   */
  static currentThread(): Thread {
    const { thread } = world();
    const { threads } = world().local(registry);
    if (!threads.has(thread)) {
      const wrapper = new Thread(undefined, thread.name);
      wrapper.#thread = thread;
      threads.set(thread, wrapper);
    }
    return threads.get(thread)!;
  }

  /**
   * Holds this thread for a while, in which it does nothing else. Write `await` before it.
   * @example
   * await Thread.sleep(300);
   * console.log("awake");
   */
  static sleep(time: number | Duration): Promise<void> {
    const millis = time instanceof Duration ? time.toMillis() : Number(time);
    if (Number.isNaN(millis)) throw new UsageError("Thread.sleep needs a number of milliseconds.");
    if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
    const self = Thread.currentThread();
    // A pool clears the mark between tasks, so only a thread of the program's keeps it.
    if (self.#isInterrupted && (self.#task || self.#thread === world().main)) {
      self.#isInterrupted = false;
      throw new InterruptedException("sleep interrupted");
    }
    return blockingCall("Thread.sleep()", (wake) => {
      const { clock, thread } = world();
      const timer = clock.schedule(millis, () => wake.resolve());
      thread.interrupt = () => {
        timer.cancel();
        wake.reject(new InterruptedException("sleep interrupted"));
      };
    });
  }

  /**
   * Its name, such as `main`, `parallel-1` or `reactor-http-nio-2`.
   * @example console.log(Thread.currentThread().getName());
   */
  getName(): string {
    return this.#thread.name;
  }

  /**
   * Whether it is a virtual thread, which costs next to nothing while it waits.
   * @example console.log(Thread.currentThread().isVirtual());
   */
  isVirtual(): boolean {
    return this.#thread.isVirtual;
  }

  /**
   * Begins to run its task.
   * @example new Thread(() => console.log("running")).start();
   */
  start(): void {
    const end = (): void => {
      this.#hasEnded = true;
      for (const wake of this.#joiners) wake();
    };
    world().local(registry).threads.set(this.#thread, this);
    this.#thread.schedule(() =>
      guard(this.#task ?? (() => {}), end, (error) => {
        const text = `Exception in thread "${this.getName()}" ${error}`;
        world().recorder.log({ text, level: "error", source: "framework" });
        end();
      }),
    );
  }

  /**
   * Holds the calling thread until this one has ended.
   * @example
   * const helper = new Thread(async () => await Thread.sleep(100));
   * helper.start();
   * await helper.join();
   */
  join(): Promise<void> {
    return blockingCall("join()", (wake) => {
      if (this.#hasEnded) wake.resolve();
      else this.#joiners.push(() => wake.resolve());
    });
  }

  /**
   * Wakes it from `sleep` or `block` with an `InterruptedException`, or else only marks it.
   * @example Thread.currentThread().interrupt();
   */
  interrupt(): void {
    if (this.#thread.waitingIn && this.#thread.interrupt) this.#thread.interrupt();
    else this.#isInterrupted = true;
  }

  /**
   * Whether `interrupt` has marked it.
   * @example console.log(Thread.currentThread().isInterrupted());
   */
  isInterrupted(): boolean {
    return this.#isInterrupted;
  }

  toString(): string {
    return `Thread[${this.getName()}]`;
  }
}

notSimulatedOn(Thread, "Thread", ["ofPlatform", "ofVirtual", "startVirtualThread"]);
