import { Queue } from "../../reactor/core/queue.ts";
import { world } from "../../simulation/world.ts";
import type { SlidingWindowType } from "./config.ts";

interface Call {
  second: number;
  hasFailed: boolean;
  isSlow: boolean;
}

/** The calls that a breaker remembers. */
export class SlidingWindow {
  readonly minimum: number;
  rejected = 0;
  readonly #calls = new Queue<Call>();
  readonly #totals = { calls: 0, failed: 0, slow: 0 };

  constructor(
    private readonly type: SlidingWindowType,
    private readonly size: number,
    minimum: number,
  ) {
    this.minimum = type === "COUNT_BASED" ? Math.min(minimum, size) : minimum;
  }

  get totals(): { calls: number; failed: number; slow: number } {
    while (this.#isOverfull()) this.#count(this.#calls.shift()!, -1);
    return this.#totals;
  }

  add(hasFailed: boolean, isSlow: boolean): void {
    const call = { second: thisSecond(), hasFailed, isSlow };
    this.#calls.push(call);
    this.#count(call, 1);
  }

  /** In percent, or -1 while there are too few calls to judge. */
  rate(of: "failed" | "slow"): number {
    const { totals } = this;
    return totals.calls < this.minimum ? -1 : (100 * totals[of]) / totals.calls;
  }

  #isOverfull(): boolean {
    if (this.type === "COUNT_BASED") return this.#totals.calls > this.size;
    return !this.#calls.isEmpty && this.#calls.peek()!.second <= thisSecond() - this.size;
  }

  #count({ hasFailed, isSlow }: Call, change: 1 | -1): void {
    this.#totals.calls += change;
    if (hasFailed) this.#totals.failed += change;
    if (isSlow) this.#totals.slow += change;
  }
}

function thisSecond(): number {
  return Math.floor(world().clock.now / 1000);
}

/** What a breaker has in its window at the moment. */
export class CircuitBreakerMetrics {
  readonly #window: SlidingWindow;

  /** @internal */
  constructor(window: SlidingWindow) {
    this.#window = window;
  }

  /** The share of calls that failed, in percent. It is -1 until there are enough to judge. */
  getFailureRate(): number {
    return this.#window.rate("failed");
  }

  /** The share of calls that were slow, in percent. It is -1 until there are enough to judge. */
  getSlowCallRate(): number {
    return this.#window.rate("slow");
  }

  /** The calls in the window. */
  getNumberOfBufferedCalls(): number {
    return this.#window.totals.calls;
  }

  /** The calls in the window that failed. */
  getNumberOfFailedCalls(): number {
    return this.#window.totals.failed;
  }

  /** The calls in the window that succeeded. */
  getNumberOfSuccessfulCalls(): number {
    return this.getNumberOfBufferedCalls() - this.getNumberOfFailedCalls();
  }

  /** The calls in the window that were slow. */
  getNumberOfSlowCalls(): number {
    return this.#window.totals.slow;
  }

  /** The calls that it has rejected since the window began. */
  getNumberOfNotPermittedCalls(): number {
    return this.#window.rejected;
  }
}
