import type { Subscriber } from "rxjs";
import type { Throwable } from "../../jdk/exceptions.ts";
import type { MaybeBlocking } from "../../simulation/blocking.ts";
import type { Context } from "../context.ts";
import { dropError, guard } from "./guard.ts";
import { Link } from "./link.ts";
import type { Receiver, Stage, Subscription } from "./stage.ts";

/** What an operator works with, for one subscriber: where to emit, and how to subscribe. */
export class Outlet<T> implements Receiver<T> {
  constructor(
    readonly link: Link<T>,
    private readonly subscriber: Subscriber<T>,
  ) {}

  get context(): Context {
    return this.link.context;
  }

  /** Whether this stage has completed or failed. */
  get isDone(): boolean {
    return this.subscriber.closed;
  }

  /** Tells the subscriber where to send demand and cancellation. It comes before any signal. */
  open(subscription: Subscription): void {
    this.link.open(subscription);
  }

  next(value: T): void {
    this.subscriber.next(value);
  }

  error(error: Throwable): void {
    if (this.isDone) dropError(error);
    else this.subscriber.error(error);
  }

  complete(): void {
    this.subscriber.complete();
  }

  /** Subscribes to a source on this stage's behalf. */
  subscribeTo<S>(source: Stage<S>, receiver: Receiver<S>, context = this.context): void {
    new Link(source, receiver, { parent: this.link as Link<unknown>, context }).subscribe();
  }

  /** Calls one of the program's callbacks, which may block or throw. */
  call<R>(
    callback: () => MaybeBlocking<R>,
    onResult: (result: R) => void,
    onError: (error: Throwable) => void,
  ): void {
    guard(callback, onResult, onError, this.link.inLibrary);
  }

  /** Shows on the timeline that a value was thrown away. */
  drop(value: unknown): void {
    this.link.remark("drop", value);
  }

  /** Shows a decision on the timeline, such as "no match". */
  note(text: string): void {
    this.link.remark("note", text);
  }
}
