/*
 * Under `ParallelFlux`. The rails are one chain that is subscribed to several times. Each of those
 * subscriptions finds, in its context, the dealer that they have in common.
 */
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { Inlet } from "../core/demand.ts";
import { Drain, type Steps } from "../core/drain.ts";
import type { Outlet } from "../core/outlet.ts";
import { Queue } from "../core/queue.ts";
import { type Stage, stage } from "../core/stage.ts";
import { contextWrite } from "./continuing.ts";

export interface Split<T> {
  /** The start of every rail. */
  rail: Stage<T>;
  /** For one run of the source: the end of the chain, once for each rail. */
  railsOf<R>(end: Stage<R>): Stage<R>[];
}

export function splitInto<T>(source: Stage<T>, count: number, prefetch: number): Split<T> {
  const key = Symbol("rails");
  return {
    rail: stage((out) => out.context.get<Dealer<T>>(key).join(out)),
    railsOf(end) {
      const dealer = new Dealer(source, count, new Inlet(prefetch));
      return Array.from({ length: count }, () =>
        contextWrite(end, (context) => context.put(key, dealer)),
      );
    },
  };
}

/** Gives each value to the next rail that has demand. */
class Dealer<T> {
  private readonly rails: { out: Outlet<T>; requested: number }[] = [];
  private readonly queue = new Queue<T>();
  private readonly drain = new Drain(() => this.deal());
  private turn = 0;
  private ending?: { error?: Throwable };

  constructor(
    private readonly source: Stage<T>,
    private readonly count: number,
    private readonly inlet: Inlet,
  ) {}

  join(out: Outlet<T>): void {
    const { drain, inlet } = this;
    const rail = { out, requested: 0 };
    const isLast = this.rails.push(rail) === this.count;
    out.open({
      request(n) {
        rail.requested += n;
        drain.run();
      },
      cancel() {
        drain.stop();
        inlet.cancel();
      },
    });
    const next = (value: T): void => {
      this.queue.push(value);
      drain.run();
    };
    const end = (error?: Throwable): void => {
      this.ending = { error };
      drain.run();
    };
    if (isLast)
      afterwards(() => out.consume(this.source, inlet, { next, error: end, complete: end }));
  }

  private *deal(): Steps {
    const { rails, queue, drain } = this;
    while (!drain.isStopped) {
      const { ending } = this;
      if (ending && (ending.error || queue.isEmpty)) {
        drain.stop();
        return rails.forEach(({ out }) => out.end(ending.error));
      }
      if (queue.isEmpty || rails.every(({ requested }) => requested === 0)) return;
      const rail = rails[this.turn++ % rails.length];
      if (rail.requested === 0) continue;
      rail.requested--;
      rail.out.next(queue.shift()!);
      this.inlet.consumed();
      yield;
    }
  }
}
