import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Drain, type Steps } from "./drain.ts";
import type { Outlet } from "./outlet.ts";
import { Queue } from "./queue.ts";
import type { Subscription } from "./stage.ts";

export interface BacklogOptions {
  /** Whether an error overtakes the values that wait. By default it follows them. */
  errorFirst?: boolean;
  /** Starts the emitting, on another thread if it likes. */
  launch?: (emit: () => void) => void;
  afterValue?: () => void;
  /** Called when no more can be emitted for now, with the number that was. */
  afterBatch?: (count: number) => void;
  /** Called in place of `afterBatch` when the subscriber cancelled while it was given a value. */
  afterInterruption?: (count: number) => void;
  afterEnd?: () => void;
}

/** Values that wait for demand, and the end that follows them. */
export class Backlog<T> implements Subscription {
  readonly queue = new Queue<T>();
  /** Demand that has not been met. */
  outstanding = 0;
  isCancelled = false;
  ending?: { error?: Throwable };

  private out?: Outlet<T>;
  private readonly drain: Drain;

  constructor(private readonly options: BacklogOptions = {}) {
    this.drain = new Drain(() => this.emit(), options.launch);
  }

  /** Whether the end has come, and nothing but demand holds back the values before it. */
  get isStarved(): boolean {
    return this.ending !== undefined && !this.queue.isEmpty && !this.drain.isRunning;
  }

  /** Names where the values go. Until then they only gather. */
  attach(out: Outlet<T>): this {
    afterwards(() => {
      this.out = out;
      if (this.ending || !this.queue.isEmpty) this.drain.run();
    });
    return this;
  }

  readonly push = (value: T): void => {
    afterwards(() => {
      if (this.ending || this.isCancelled) return this.out?.drop(value);
      this.queue.push(value);
      this.drain.run();
    });
  };

  /** Completes or, given an error, fails. */
  readonly end = (error?: Throwable): void => {
    afterwards(() => {
      this.ending ??= { error };
      this.drain.run();
    });
  };

  request(n: number): void {
    afterwards(() => {
      this.outstanding += n;
      this.drain.run();
    });
  }

  cancel(): void {
    afterwards(() => {
      this.isCancelled = true;
      this.queue.clear();
      this.drain.stop();
    });
  }

  private *emit(): Steps {
    const { out, queue, options, outstanding: allowance } = this;
    if (!out) return;
    let count = 0;
    while (!this.isCancelled) {
      const { ending } = this;
      if (ending && (queue.isEmpty || (ending.error && options.errorFirst))) {
        this.drain.stop();
        out.end(ending.error);
        yield;
        return options.afterEnd?.();
      }
      if (count === allowance || queue.isEmpty) {
        return count > 0 ? options.afterBatch?.(count) : undefined;
      }
      this.outstanding--;
      out.next(queue.shift()!);
      count++;
      yield;
      options.afterValue?.();
      yield;
    }
    if (count > 0) options.afterInterruption?.(count);
  }
}
