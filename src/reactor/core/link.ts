import type { Observer } from "rxjs";
import { Throwable } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { afterwards } from "../../simulation/blocking.ts";
import { describeLimit, LIMITS } from "../../simulation/limits.ts";
import { type World, world } from "../../simulation/world.ts";
import type { Signal } from "../../trace/events.ts";
import type { Stage as StageRecord, SubscriptionRecord } from "../../trace/trace.ts";
import type { Context } from "../context.ts";
import { isPublisher } from "./publisher.ts";
import type { Receiver, Stage, Subscription } from "./stage.ts";

/** Who subscribes: the next stage down, or the end of the chain. */
export type Origin = { context: Context } & (
  { parent: Link<unknown> } | { subscriber: NonNullable<SubscriptionRecord["subscriber"]> }
);

type Call = "subscribe" | "open" | "request" | "cancel" | "value" | "error" | "complete";

const LONGEST_VALUE_TEXT = 400;

/**
 * One subscription to one stage. Every call between stages passes through a link, so this is the
 * one place that traces them, counts them, and parks them while their thread is held.
 */
export class Link<T> implements Observer<T>, Subscription {
  readonly context: Context;
  readonly inLibrary: boolean;
  /** This subscription in the trace or, for an untraced stage, the nearest one downstream. */
  tracedAs?: number;
  /** The program's stage that this one is, or is a part of. */
  readonly owner?: StageRecord;

  readonly world: World = world();
  /** How many subscriptions lie between this one and the final subscriber. */
  private readonly depth: number;
  private upstream!: Subscription;
  private isOver = false;
  private hasReceivedError = false;

  constructor(
    private readonly stage: Stage<T>,
    private readonly receiver: Receiver<T>,
    private readonly origin: Origin,
  ) {
    const parent = "parent" in origin ? origin.parent : undefined;
    this.context = origin.context;
    this.inLibrary = stage.inLibrary ?? parent?.inLibrary ?? false;
    this.tracedAs = parent?.tracedAs;
    this.owner = stage.record ?? parent?.owner;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  subscribe(): void {
    this.pass("subscribe");
  }

  /** Reactive Streams' `onSubscribe`: the stage is ready for demand. */
  open(upstream: Subscription): void {
    this.pass("open", upstream);
  }

  request(n: number): void {
    this.pass("request", n);
  }

  cancel(): void {
    this.pass("cancel");
  }

  next(value: T): void {
    this.pass("value", value);
  }

  error(error: unknown): void {
    if (error instanceof Throwable) this.pass("error", error);
    else this.world.fail(error);
  }

  complete(): void {
    this.pass("complete");
  }

  /** Shows on the timeline something that the stage did without sending a signal. */
  remark(kind: "drop" | "note", subject: unknown): void {
    const { recorder } = this.world;
    if (this.tracedAs === undefined || recorder.isFull) return;
    const subscription = this.tracedAs;
    afterwards(() => recorder.record({ kind, subscription, text: brief(subject) }));
  }

  private pass(call: Call, argument?: unknown): void {
    const { world } = this;
    const { stack, cause } = world;
    if (stack.mustWait) {
      stack.park(this.pass.bind(this, call, argument));
      return;
    }
    world.spendSignal();
    stack.depth++;
    try {
      if (this.stage.record) this.trace(call, argument);
      this.deliver(call, argument);
    } catch (thrown) {
      // RxJS would rethrow this on a real timer, after the run.
      world.fail(thrown);
    }
    stack.depth--;
    world.cause = cause;
  }

  private deliver(call: Call, argument: unknown): void {
    switch (call) {
      case "value":
        return this.receiver.next(argument as T);
      case "request":
        return this.upstream.request(argument as number);
      case "subscribe":
        this.world.spend("subscriptions");
        if (this.depth > LIMITS.nesting.most) {
          return this.world.stop(describeLimit("nesting"), this.owner?.line);
        }
        return void this.stage.signals(this).subscribe(this);
      case "open":
        this.upstream = argument as Subscription;
        return this.receiver.open(this);
      case "cancel":
        return this.upstream.cancel();
      case "error":
        this.countError();
        return this.receiver.error(argument as Throwable);
      case "complete":
        return this.receiver.complete();
    }
  }

  /** An error counts where it starts, not at each stage that passes it on. */
  private countError(): void {
    if (!this.hasReceivedError) this.world.spend("errors");
    if ("parent" in this.origin) this.origin.parent.hasReceivedError = true;
  }

  private trace(call: Call, argument: unknown): void {
    if (this.isOver || call === "open") return;
    const { world } = this;
    const record = this.stage.record!;
    if (call === "value") record.values++;
    else if (call === "subscribe") record.subscribed++;
    else if (call !== "request") this.isOver = true;

    if (world.recorder.isFull) {
      if (call === "subscribe") this.tracedAs = undefined;
      world.cause = world.recorder.omit();
      return;
    }
    if (call === "subscribe") this.tracedAs = this.register(record.id);
    world.cause = world.recorder.record(describe(call, argument, this.tracedAs!));
  }

  private register(stage: number): number {
    const { subscriptions } = this.world.trace;
    const id = subscriptions.length;
    const parent = this.tracedAs;
    if (parent !== undefined) subscriptions.push({ id, stage, parent });
    else subscriptions.push({ id, stage, subscriber: this.finalSubscriber() });
    return id;
  }

  private finalSubscriber(): SubscriptionRecord["subscriber"] {
    let { origin } = this;
    while ("parent" in origin) origin = origin.parent.origin;
    return origin.subscriber;
  }
}

function describe(call: Exclude<Call, "open">, argument: unknown, subscription: number): Signal {
  switch (call) {
    case "value":
      return isPublisher(argument)
        ? {
            kind: call,
            subscription,
            text: brief(argument),
            isPublisher: true,
            publisher: argument.stage.record?.id,
          }
        : { kind: call, subscription, text: brief(argument) };
    case "request":
      return argument === Infinity
        ? { kind: call, subscription }
        : { kind: call, subscription, amount: argument as number };
    case "error": {
      const error = argument as Throwable;
      return { kind: call, subscription, name: error.name, message: error.getMessage() };
    }
    default:
      return { kind: call, subscription };
  }
}

function brief(value: unknown): string {
  return stringOf(value, LONGEST_VALUE_TEXT);
}
