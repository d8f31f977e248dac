import type { Subscriber } from "rxjs";
import { NullPointerException, type Throwable } from "../../jdk/exceptions.ts";
import { afterwards, type MaybeBlocking } from "../../simulation/blocking.ts";
import { unbox } from "../../simulation/awaited.ts";
import type { Returned } from "../callbacks.ts";
import type { Context } from "../context.ts";
import { Exceptions } from "../exceptions.ts";
import { type Inlet, NO_SUBSCRIPTION } from "./demand.ts";
import { dropError, guard } from "./guard.ts";
import { Link } from "./link.ts";
import { isPublisher, type Publisher } from "./publisher.ts";
import type { Receiver, Stage, Subscription } from "./stage.ts";

/** What a callback gives to be subscribed to: the program's publisher, or an operator's stage. */
export type Inner<T> = Returned<Publisher<T>> | Stage<T>;

type OnError = (error: Throwable) => void;

/**
 * What an operator works with, for one subscriber: where to emit, and how to subscribe.
 * Like calls on a link, each of its calls is parked while the thread is held.
 */
export class Outlet<T> implements Receiver<T> {
  private isOpen = false;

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

  /** Tells the subscriber where to send demand and cancellation. Only the first call counts. */
  open(subscription: Subscription): void {
    if (this.isOpen) return;
    this.isOpen = true;
    this.link.open(subscription);
  }

  next(value: T): void {
    const { stack } = this.link.world;
    if (stack.mustWait) stack.park(this.next.bind(this, value));
    else this.subscriber.next(value);
  }

  readonly error = (error: Throwable): void => {
    this.open(NO_SUBSCRIPTION);
    afterwards(() => (this.isDone ? dropError(error) : this.subscriber.error(error)));
  };

  readonly complete = (): void => {
    this.open(NO_SUBSCRIPTION);
    afterwards(() => this.subscriber.complete());
  };

  /** Emits a last value, if there is one, and completes. */
  completeWith(value: T | null | undefined): void {
    if (value !== null && value !== undefined) this.next(value);
    this.complete();
  }

  /** Fails with `error` or, without one, completes. */
  end(error: Throwable | undefined): void {
    if (error) this.error(error);
    else this.complete();
  }

  /** Subscribes to a source on this stage's behalf. */
  subscribeTo<S>(source: Stage<S>, receiver: Receiver<S>, context = this.context): void {
    new Link(source, receiver, { parent: this.link as Link<unknown>, context }).subscribe();
  }

  /** Subscribes to a source whose signals become this stage's, but for those in `own`. */
  forward(source: Stage<T>, own: Partial<Receiver<T>> = {}, context = this.context): void {
    const {
      open = (subscription: Subscription) => this.open(subscription),
      next = (value: T) => this.next(value),
      error = this.error,
      complete = this.complete,
    } = own;
    this.subscribeTo(source, { open, next, error, complete }, context);
  }

  /** Subscribes through an inlet, which does the requesting. Values are ignored by default. */
  consume<S>(source: Stage<S>, inlet: Inlet, own: Partial<Omit<Receiver<S>, "open">>): void {
    const { next = () => {}, error = this.error, complete = this.complete } = own;
    const open = (subscription: Subscription): void => inlet.open(subscription);
    this.subscribeTo(source, { open, next, error, complete });
  }

  /** Calls one of the program's callbacks, which may block or throw. */
  call<R>(
    callback: () => MaybeBlocking<R>,
    onResult: (result: R) => void,
    onError: OnError = this.error,
  ): void {
    guard(callback, onResult, (error) => onError(Exceptions.unwrap(error)), this.link.inLibrary);
  }

  /** Calls a callback that must give a value. `ifNull` is the message for one that does not. */
  compute<R>(
    callback: () => MaybeBlocking<R>,
    ifNull: string,
    onValue: (value: R) => void,
    onError: OnError = this.error,
  ): void {
    const onResult = (result: R): void => {
      if (result === null || result === undefined) onError(new NullPointerException(ifNull));
      else onValue(result);
    };
    this.call(callback, onResult, onError);
  }

  /** Calls a callback that must give a publisher. */
  derive<R>(
    callback: () => Inner<R>,
    ifNull: string,
    onStage: (stage: Stage<R>) => void,
    onError: OnError = this.error,
  ): void {
    const onValue = (returned: object): void => {
      const inner = unbox(returned);
      if (isPublisher(inner)) onStage(inner.stage as Stage<R>);
      else if (typeof (inner as Stage<R>).signals === "function") onStage(inner as Stage<R>);
      else {
        this.refuse(
          "must return a Mono or a Flux, and returned a plain value. " +
            "Use map to turn a value into another value, or wrap it in Mono.just.",
        );
      }
    };
    this.compute<object>(callback, ifNull, onValue, onError);
  }

  /** Ends the run over a callback that Java's compiler would have rejected. */
  refuse(complaint: string): void {
    const { owner, world } = this.link;
    const message = `The function given to ${owner?.name ?? "an operator"} ${complaint}`;
    world.end("failed", { message, line: owner?.line });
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
