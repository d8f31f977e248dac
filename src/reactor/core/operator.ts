import { Observable, type OperatorFunction } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { NO_SUBSCRIPTION } from "./demand.ts";
import { Link } from "./link.ts";
import type { Outlet } from "./outlet.ts";
import { type Receiver, type Stage, stage, type Subscription } from "./stage.ts";

/** An operator's subscription to its source. */
export interface Upstream extends Subscription {
  /** Cancels the source and sends the error down: what Reactor does when a callback throws. */
  fail(error: Throwable): void;
}

/** What an operator does with each signal. Those that it leaves out pass through. */
export interface Behaviour<T> extends Partial<Subscription> {
  /** Called once the subscriber has its subscription. */
  opened?(): void;
  next(value: T): void;
  error?(error: Throwable): void;
  complete?(): void;
}

/** A stage with one source. `define` runs for each subscriber. */
export function operator<T, R = T>(
  source: Stage<T>,
  define: (out: Outlet<R>, upstream: Upstream) => Behaviour<T>,
): Stage<R> {
  return stage((out) => {
    let subscription = NO_SUBSCRIPTION;
    const own = define(out, {
      request: (n) => subscription.request(n),
      cancel: () => subscription.cancel(),
      fail(error) {
        subscription.cancel();
        out.error(error);
      },
    });
    out.subscribeTo(source, {
      open(opened) {
        subscription = opened;
        out.open({
          request: (n) => (own.request ? own.request(n) : opened.request(n)),
          cancel: () => (own.cancel ? own.cancel() : opened.cancel()),
        });
        if (own.opened) afterwards(() => own.opened?.());
      },
      next: (value) => (out.isDone ? out.drop(value) : own.next(value)),
      error: (error) => (own.error ? own.error(error) : out.error(error)),
      complete: () => (own.complete ? own.complete() : out.complete()),
    });
  });
}

/**
 * A stage that is one of RxJS's operators, with demand and cancellation passing through.
 * @param extraDemand Requested at the start, to make up for values that the operator swallows.
 */
export function piped<T, R>(
  source: Stage<T>,
  rxOperator: OperatorFunction<T, R>,
  extraDemand = 0,
): Stage<R> {
  const signalsOfSource = (link: Link<R>): Observable<T> =>
    new Observable((subscriber) => {
      const receiver: Receiver<T> = {
        open(subscription) {
          link.open(subscription);
          if (extraDemand > 0) subscription.request(extraDemand);
        },
        next: (value) => subscriber.next(value),
        error: (error) => subscriber.error(error),
        complete: () => subscriber.complete(),
      };
      const origin = { parent: link as Link<unknown>, context: link.context };
      new Link(source, receiver, origin).subscribe();
    });
  return { signals: (link) => signalsOfSource(link).pipe(rxOperator) };
}

/** A stage that changes nothing. */
export function passThrough<T>(source: Stage<T>): Stage<T> {
  return stage((out) => out.forward(source));
}
