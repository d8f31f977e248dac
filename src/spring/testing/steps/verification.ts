import { classNameOf, type Throwable } from "../../../jdk/exceptions.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import type { Steps } from "../../../jdk/steps.ts";
import { NO_SUBSCRIPTION } from "../../../reactor/core/demand.ts";
import { guard } from "../../../reactor/core/guard.ts";
import type { Receiver, Subscription } from "../../../reactor/core/stage.ts";
import { Signal } from "../../../reactor/signal.ts";
import { afterwards, blockingCall, loop, mayBlock } from "../../../simulation/blocking.ts";
import { world } from "../../../simulation/world.ts";
import { type Event, instead, type Step, type Verdict } from "./script.ts";
import type { VirtualTime } from "./virtual-time.ts";

/** The last instant of a silence is no part of it. Times here are whole ms, or nearly. */
const INSTANT = 2 ** -10;

export interface Plan<T> {
  script: Step<T>[];
  initialRequest: number;
  virtualTime?: VirtualTime;
  /** Reactor's name for the subscription, for the message of a timeout. */
  subscriptionName: string;
}

function isTask<T>(step: Step<T> | undefined): boolean {
  return step?.kind === "wait" || step?.kind === "silence" || step?.kind === "run";
}

/** One run of a script. Signals are checked on their own threads, and tasks run on the test's. */
export class Verification<T> implements Receiver<T> {
  readonly #script: Step<T>[];
  readonly #tasks: Step<T>[] = [];
  readonly #failures: Throwable[] = [];
  #subscription: Subscription = NO_SUBSCRIPTION;
  #recorded?: T[];
  #seen = 0;
  #expectsSilence: boolean;
  #isDone = false;
  #isCancelled = false;
  #ending?: Signal<T>;
  #wake?: () => void;

  constructor(private readonly plan: Plan<T>) {
    this.#script = [...plan.script];
    this.#queueTasks();
    this.#expectsSilence = this.#tasks[0]?.kind === "silence";
  }

  open(subscription: Subscription): void {
    const { initialRequest } = this.plan;
    this.#subscription = subscription;
    this.#receive("onSubscribe");
    afterwards(
      () => initialRequest > 0 && !this.#isCancelled && subscription.request(initialRequest),
    );
  }

  next(value: T): void {
    this.#recorded?.push(value);
    this.#receive(Signal.next(value));
  }

  error(error: Throwable): void {
    this.#end(Signal.error(error));
  }

  complete(): void {
    this.#end(Signal.complete());
  }

  /** Holds the thread until the script has ended, and throws what went wrong. */
  *verify(timeout: number): Steps<void> {
    const { clock } = world();
    const deadline = clock.now + timeout;
    try {
      for (;;) {
        while (this.#tasks.length > 0) yield* this.#perform(this.#tasks.shift()!);
        if (this.#isDone) break;
        if (clock.now >= deadline) {
          throw new AssertionError(`VerifySubscriber timed out on ${this.plan.subscriptionName}`);
        }
        yield this.#hold(deadline - clock.now);
      }
    } catch (thrown) {
      // Left alone, an endless source would keep the run going after the test.
      if (!world().ended) yield mayBlock("verify()", () => this.#cancel());
      throw thrown;
    }
    if (this.#failures.length === 1) throw this.#failures[0];
    if (this.#failures.length > 1) throw together(this.#failures);
  }

  #end(signal: Signal<T>): void {
    this.#ending = signal;
    this.#receive(signal);
    afterwards(() => this.#finish());
  }

  #receive(event: Event<T>): void {
    if (this.#expectsSilence) return this.#fail(`expected no event: ${this.#describe(event)}`);
    const [step] = this.#script;
    if (this.#isCancelled) return;
    if (!step) {
      if (this.#tasks.length === 0) this.#fail(`did not expect: ${this.#describe(event)}`);
      return;
    }
    const judge = (): Verdict | Promise<Verdict> => {
      if (step.kind === "signal" && event !== "onSubscribe") return step.check(event, this.#seen++);
      return event === "onSubscribe" ? "met" : instead("onSubscribe()", event);
    };
    guard(
      judge,
      (verdict) => this.#conclude(step, verdict, event),
      (error) => this.#threw(error, event),
    );
  }

  #conclude(step: Step<T>, verdict: Verdict, event: Event<T>): void {
    if (verdict === "more") return;
    this.#script.shift();
    this.#seen = 0;
    if (typeof verdict === "object") return this.#fail(verdict.problem, step);
    this.#advance(event);
    if (verdict === "over") afterwards(() => this.#receive(event));
  }

  /** Goes on to the next step that waits for a signal. */
  #advance(event: Event<T>): void {
    loop(() => {
      this.#queueTasks();
      const [step] = this.#script;
      if (!step || step.kind === "signal" || step.kind === "subscription") return false;
      if (this.#isCancelled) return false;
      this.#script.shift();
      if (step.kind === "record") this.#recorded = step.start();
      else if (step.kind !== "recorded") this.#control(step);
      else if (!this.#recorded)
        this.#fail("expected record collector; actual record is [null]", step);
      else {
        const report = (verdict: Verdict): unknown =>
          typeof verdict === "object" && this.#fail(verdict.problem, step);
        guard(
          () => step.check(this.#recorded!),
          report,
          (error) => this.#threw(error, event),
        );
      }
      return true;
    });
  }

  /** A request or a cancel that follows a task waits its turn. */
  #queueTasks(): void {
    if (!isTask(this.#script[0])) return;
    const isQueued = (step?: Step<T>) =>
      isTask(step) || step?.kind === "request" || step?.kind === "cancel";
    while (isQueued(this.#script[0])) this.#tasks.push(this.#script.shift()!);
    this.#wake?.();
  }

  #control(step: Step<T>): void {
    if (step.kind === "request") this.#subscription.request(step.amount);
    else this.#cancel();
  }

  *#perform(task: Step<T>): Steps<void> {
    if (task.kind === "run") yield task.action();
    else if (task.kind === "wait") yield* this.#pass(task.millis);
    else if (task.kind === "silence") yield* this.#keepSilence(task.millis);
    else yield mayBlock("verify()", () => this.#control(task));
  }

  *#keepSilence(millis: number): Steps<void> {
    const last = this.plan.virtualTime ? INSTANT : 0;
    this.#expectsSilence = true;
    yield* this.#pass(millis - last);
    this.#expectsSilence = false;
    if (this.#isDone && !this.#isCancelled) {
      const during = "during a no-event expectation";
      const error = this.#ending?.getThrowable();
      throw new AssertionError(
        error ? `Unexpected error ${during}: ${error}` : `Unexpected completion ${during}`,
      );
    }
    yield* this.#pass(last);
  }

  *#pass(millis: number): Steps<void> {
    const { virtualTime } = this.plan;
    if (virtualTime) return yield mayBlock("verify()", () => virtualTime.advanceBy(millis));
    const { clock } = world();
    const until = clock.now + millis;
    while (!this.#isDone && clock.now < until) yield this.#hold(until - clock.now);
  }

  /** Waits for a task, for the end, or until the time is up. */
  #hold(millis: number): Promise<void> {
    return blockingCall("verify()", (wake) => {
      const timer = world().clock.schedule(millis, () => wake.resolve());
      this.#wake = () => {
        timer.cancel();
        wake.resolve();
      };
    });
  }

  #threw(error: Throwable, event: Event<T>): void {
    if (error instanceof AssertionError) return this.#add(error);
    const what = `[${this.#describe(event)}] with [${classNameOf(error)}]`;
    this.#fail(`failed running expectation on signal ${what}:\n${error.getMessage() ?? ""}`);
  }

  #fail(problem: string, step?: Step<T>): void {
    this.#add(
      new AssertionError(`expectation ${step ? `"${step.description}" ` : ""}failed (${problem})`),
    );
  }

  #add(failure: Throwable): void {
    this.#failures.push(failure);
    if (this.#ending) this.#finish();
    else this.#cancel();
  }

  #cancel(): void {
    if (!this.#isCancelled) this.#subscription.cancel();
    this.#isCancelled = true;
    this.#finish();
  }

  #finish(): void {
    this.#isDone = true;
    this.#wake?.();
  }

  #describe(event: Event<T>): string {
    return event === "onSubscribe" ? `onSubscribe(${this.plan.subscriptionName})` : String(event);
  }
}

function together(failures: Throwable[]): Throwable {
  const lines = ["reactor.core.Exceptions$CompositeException: Multiple exceptions", ...failures];
  return new AssertionError(`Expectation failure(s):\n - ${lines.join("\n - ")}`);
}
