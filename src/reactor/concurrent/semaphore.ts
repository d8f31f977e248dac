import { notSimulated } from "../../jdk/program-errors.ts";
import type { TimeUnit } from "../../jdk/time-unit.ts";
import { blockingCall, type MaybeBlocking } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";

/** Lets so many threads go on at once. The others wait, in the order that they came. */
export class Semaphore {
  #permits: number;
  readonly #waiters = new Set<() => void>();

  constructor(permits: number) {
    this.#permits = permits;
  }

  availablePermits(): number {
    return this.#permits;
  }

  acquire(...count: number[]): MaybeBlocking<unknown> {
    refuseCount(count.length > 0);
    return this.#take() || this.#wait("acquire()", Infinity);
  }

  acquireUninterruptibly(...count: number[]): MaybeBlocking<unknown> {
    return this.acquire(...count);
  }

  /** With no time given, it never waits. */
  tryAcquire(...limit: [] | [timeout: number, unit: TimeUnit]): MaybeBlocking<boolean> {
    refuseCount(limit.length % 2 === 1);
    if (limit.length === 0) return this.#take();
    const [timeout, unit] = limit;
    return this.#take() || this.#wait("tryAcquire()", unit.toMillis(timeout));
  }

  release(...count: number[]): void {
    refuseCount(count.length > 0);
    this.#permits++;
    const [wakeFirst] = this.#waiters;
    if (wakeFirst && this.#take()) wakeFirst();
  }

  #take(): boolean {
    if (this.#permits <= 0) return false;
    this.#permits--;
    return true;
  }

  #wait(call: string, millis: number): Promise<boolean> {
    return blockingCall(call, (wake) => {
      const end = (hasPermit: boolean): void => {
        this.#waiters.delete(grant);
        timer.cancel();
        wake.resolve(hasPermit);
      };
      const grant = (): void => end(true);
      const timer = world().clock.schedule(millis, () => end(false));
      this.#waiters.add(grant);
    });
  }
}

function refuseCount(isGiven: boolean): void {
  if (isGiven) throw notSimulated("Taking or giving several permits of a Semaphore at once");
}
