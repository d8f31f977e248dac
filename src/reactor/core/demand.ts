/* The ways in which stages keep account of demand. Each call is parked while its thread is held. */
import { afterwards, loop } from "../../simulation/blocking.ts";
import type { Outlet } from "./outlet.ts";
import type { Subscription } from "./stage.ts";

/** Reactor's two default sizes for prefetch and concurrency. */
export const SMALL_BUFFER = 256;
export const XS_BUFFER = 32;

/** As a prefetch, a concurrency or a history, Java's `Integer.MAX_VALUE` means "no bound". */
export function orUnbounded(size: number): number {
  return size >= 2 ** 31 - 1 ? Infinity : size;
}

/** How much of a prefetch is used up before more is requested: three quarters. */
export function refillPoint(prefetch: number): number {
  return orUnbounded(prefetch) === Infinity ? Infinity : prefetch - (prefetch >> 2);
}

export const NO_SUBSCRIPTION: Subscription = { request() {}, cancel() {} };

/** A subscription that a stage drives itself: it prefetches, refills, and is cancelled once. */
export class Inlet implements Subscription {
  isCancelled = false;
  private subscription = NO_SUBSCRIPTION;
  private used = 0;

  constructor(
    private readonly prefetch = Infinity,
    private readonly refillAt = refillPoint(prefetch),
  ) {}

  open(subscription: Subscription): void {
    if (this.isCancelled) return subscription.cancel();
    this.subscription = subscription;
    if (this.prefetch > 0) subscription.request(orUnbounded(this.prefetch));
  }

  /** Counts values that were passed on, and requests as many again when enough have been. */
  consumed(count = 1): void {
    this.used += count;
    if (this.used < this.refillAt) return;
    const amount = this.used;
    this.used = 0;
    this.request(amount);
  }

  /** Lets go of the source without cancelling it. */
  forget(): void {
    this.subscription = NO_SUBSCRIPTION;
  }

  request(n: number): void {
    afterwards(() => this.subscription.request(n));
  }

  cancel(): void {
    afterwards(() => {
      const { subscription } = this;
      this.isCancelled = true;
      this.subscription = NO_SUBSCRIPTION;
      subscription.cancel();
    });
  }
}

/** Carries unmet demand from one source to the next, for stages that switch sources. */
export class Arbiter implements Subscription {
  isCancelled = false;
  private current = NO_SUBSCRIPTION;
  private requested = 0;

  readonly open = (subscription: Subscription): void => {
    afterwards(() => {
      if (this.isCancelled) return subscription.cancel();
      this.current = subscription;
      if (this.requested > 0) subscription.request(this.requested);
    });
  };

  /** Cancels the current source only. */
  release(): void {
    const { current } = this;
    this.current = NO_SUBSCRIPTION;
    current.cancel();
  }

  /** Lets go of the current source without cancelling it. */
  forget(): void {
    this.current = NO_SUBSCRIPTION;
  }

  produced(): void {
    if (this.requested > 0) this.requested--;
  }

  request(n: number): void {
    afterwards(() => {
      if (this.requested === Infinity) return;
      this.requested += n;
      this.current.request(n);
    });
  }

  cancel(): void {
    afterwards(() => {
      this.isCancelled = true;
      this.release();
    });
  }
}

/** Stands in for a subscription that has not arrived yet, and saves up its demand. */
export class Deferred implements Subscription {
  isCancelled = false;
  private subscription?: Subscription;
  private requested = 0;

  readonly open = (subscription: Subscription): void => {
    let sent = 0;
    // Whatever is asked while the saved demand is being met waits until it has been.
    loop(() => {
      if (this.isCancelled) subscription.cancel();
      else if (sent === this.requested) this.subscription = subscription;
      else {
        const amount = this.requested - sent;
        sent = this.requested;
        subscription.request(amount);
        return true;
      }
      return false;
    });
  };

  request(n: number): void {
    afterwards(() => {
      if (this.isCancelled) return;
      if (this.subscription) this.subscription.request(n);
      else this.requested += n;
    });
  }

  cancel(): void {
    afterwards(() => {
      if (this.isCancelled) return;
      this.isCancelled = true;
      this.subscription?.cancel();
    });
  }
}

/** A stage's one result, which waits until it has been requested. */
export class Pending<T> implements Subscription {
  isRequested = false;
  isCancelled = false;
  private result?: { value: T };

  constructor(private readonly out: Outlet<T>) {}

  get hasResult(): boolean {
    return this.result !== undefined;
  }

  resolve(value: T): void {
    afterwards(() => {
      if (this.result || this.isCancelled) return;
      this.result = { value };
      if (this.isRequested) this.out.completeWith(value);
    });
  }

  request(): void {
    afterwards(() => {
      if (this.isRequested || this.isCancelled) return;
      this.isRequested = true;
      if (this.result) this.out.completeWith(this.result.value);
    });
  }

  cancel(): void {
    afterwards(() => (this.isCancelled = true));
  }
}
