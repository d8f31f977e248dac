import type { Throwable } from "../../../jdk/exceptions.ts";
import { Queue } from "../../../reactor/core/queue.ts";
import { Schedulers } from "../../../reactor/schedulers.ts";
import type { Timer } from "../../../simulation/clock.ts";
import type { SimulatedThread } from "../../../simulation/thread.ts";
import { world } from "../../../simulation/world.ts";
import { nextEventLoop } from "./event-loops.ts";
import { PoolAcquirePendingLimitException, PoolAcquireTimeoutException } from "./exceptions.ts";

/** Times are in ms. `Infinity` is no limit. */
export interface PoolSettings {
  maxConnections: number;
  maxWaiting: number;
  maxWait: number;
  maxIdle: number;
  maxLife: number;
}

/** All of a connection's signals come on its one event loop. */
export interface Connection {
  readonly loop: SimulatedThread;
  /** Missing until it has connected. */
  openedAt?: number;
  idleSince?: number;
}

export interface Borrower {
  take(connection: Connection): void;
  fail(error: Throwable): void;
}

/** The connections to one host, and the requests that wait for one. */
export class Pool {
  private borrowed = 0;
  private readonly idle = new Queue<Connection>();
  private readonly waiting = new Map<Borrower, Timer>();

  constructor(private readonly settings: PoolSettings) {}

  acquire(borrower: Borrower): void {
    const { maxConnections, maxWaiting } = this.settings;
    if (this.borrowed < maxConnections) return this.lend(borrower);
    if (this.waiting.size < maxWaiting) return this.enqueue(borrower);
    const message = `Pending acquire queue has reached its maximum size of ${maxWaiting}`;
    borrower.fail(new PoolAcquirePendingLimitException(message));
  }

  /** Takes a request out of the queue, if it is in it. */
  withdraw(borrower: Borrower): void {
    this.waiting.get(borrower)?.cancel();
    this.waiting.delete(borrower);
  }

  /** Ends a loan. A connection that was closed is not given back, which makes room for a new one. */
  release(reusable?: Connection): void {
    this.borrowed--;
    if (reusable) this.idle.push({ ...reusable, idleSince: world().clock.now });
    const [next] = this.waiting.keys();
    if (!next) return;
    this.withdraw(next);
    this.lend(next);
  }

  private lend(borrower: Borrower): void {
    this.borrowed++;
    while (!this.idle.isEmpty && this.isStale(this.idle.peek()!)) this.idle.shift();
    borrower.take(this.idle.shift() ?? { loop: nextEventLoop() });
  }

  private isStale({ openedAt = 0, idleSince = 0 }: Connection): boolean {
    const { now } = world().clock;
    return now - idleSince >= this.settings.maxIdle || now - openedAt >= this.settings.maxLife;
  }

  private enqueue(borrower: Borrower): void {
    const { maxWait } = this.settings;
    const giveUp = (): void => {
      this.withdraw(borrower);
      const message = `Pool#acquire(Duration) has been pending for more than the configured timeout of ${maxWait}ms`;
      borrower.fail(new PoolAcquireTimeoutException(message));
    };
    const timer = Schedulers.parallel().once(giveUp, (error) => borrower.fail(error), maxWait);
    this.waiting.set(borrower, timer);
  }
}
