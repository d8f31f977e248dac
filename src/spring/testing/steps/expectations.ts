import { Duration } from "../../../jdk/duration.ts";
import { IllegalArgumentException } from "../../../jdk/exceptions.ts";
import { stringOf } from "../../../jdk/format.ts";
import { after } from "../../../jdk/steps.ts";
import type { Consumer, Predicate, Runnable } from "../../../reactor/callbacks.ts";
import { Endings, type Scenario } from "./endings.ts";
import {
  type Check,
  nextCount,
  nextEquals,
  nextMatches,
  nextSequence,
  type Step,
  unless,
} from "./script.ts";
import type { StepVerifier } from "./step-verifier.ts";

/** The steps of a StepVerifier's script. End it with `verifyComplete`, `verifyError` or their kin. */
export class Expectations<T> extends Endings<T> {
  /** What has been requested and not yet expected. */
  #demand: number;

  /** @internal */
  constructor(scenario: Scenario<T>, finish: (scenario: Scenario<T>) => StepVerifier) {
    super(scenario, finish);
    this.#demand = notNegative(scenario.initialRequest);
    this.#add({ kind: "subscription", description: "defaultOnSubscribe" });
  }

  /** Expects these values next, in this order. */
  expectNext(...values: T[]): this {
    for (const value of values) this.#expect(`expectNext(${stringOf(value)})`, nextEquals(value));
    return this;
  }

  /** Expects the values of a list next, in its order. */
  expectNextSequence(values: Iterable<T>): this {
    const list = [...values];
    return this.#expect("expectNextSequence", nextSequence(list), list.length);
  }

  /** Expects this many more values, whatever they are. */
  expectNextCount(count: number): this {
    return this.#expect(`expectNextCount(${count})`, nextCount(count), notNegative(count));
  }

  /** Expects a value that passes a test. */
  expectNextMatches(test: Predicate<T>): this {
    return this.#expect("expectNextMatches", nextMatches(test));
  }

  /** Expects a value, and hands it to your assertions. */
  assertNext(assertions: Consumer<T>): this {
    return this.#expect("assertNext", nextMatches(always(assertions)));
  }

  /** The same as `assertNext`. */
  consumeNextWith(assertions: Consumer<T>): this {
    return this.#expect("consumeNextWith", nextMatches(always(assertions)));
  }

  /** Takes values for as long as they pass a test. The first that fails goes to the next step. */
  thenConsumeWhile(test: Predicate<T>, consumer: Consumer<T> = () => {}): this {
    const take = (value: T) => after(consumer(value), () => "more" as const);
    return this.#expect("thenConsumeWhile", (signal) => {
      if (!signal.isOnNext()) return "over";
      return after(test(signal.get()!), (passes) =>
        passes ? take(signal.get()!) : "over",
      ) as never;
    });
  }

  /** Gathers the values from here on, in the list that the function gives. */
  recordWith(start: () => T[]): this {
    return this.#add({ kind: "record", description: "recordWith", start });
  }

  /** Hands the values gathered since `recordWith` to your assertions. */
  consumeRecordedWith(assertions: Consumer<T[]>): this {
    const check = (values: T[]) => after(assertions(values), () => "met" as const);
    return this.#add({ kind: "recorded", description: "consumeRecordedWith", check });
  }

  /** Expects the values gathered since `recordWith` to pass a test. */
  expectRecordedMatches(test: Predicate<T[]>): this {
    const check = (values: T[]) => {
      const problem = () => `expected collection predicate match; actual: ${stringOf(values)}`;
      return after(test(values), (isMet) => unless(isMet, problem));
    };
    return this.#add({ kind: "recorded", description: "expectRecordedMatches", check });
  }

  /** Expects the subscription. It is needed only before `expectNoEvent`, to which it is an event. */
  expectSubscription(): this {
    const { script } = this.scenario;
    const step = { kind: "subscription", description: "expectSubscription" } as const;
    if (script[0].kind === "silence") script.push(step);
    else script[0] = step;
    return this;
  }

  /** Lets this much time pass, and fails if any signal comes. Put `expectSubscription` first. */
  expectNoEvent(time: Duration): this {
    const { script } = this.scenario;
    if (script.length === 1 && script[0].description === "defaultOnSubscribe") script.pop();
    return this.#add({ kind: "silence", description: "expectNoEvent", millis: time.toMillis() });
  }

  /** Lets this much time pass. Under `withVirtualTime` it passes at once. */
  thenAwait(time: Duration = Duration.ZERO): this {
    return this.#add({ kind: "wait", description: "thenAwait", millis: time.toMillis() });
  }

  /** Asks for this many more values. */
  thenRequest(amount: number): this {
    if (!(amount > 0)) throw new IllegalArgumentException(`'n' should be > 0 but was ${amount}`);
    this.#demand += amount;
    return this.#add({ kind: "request", description: "thenRequest", amount });
  }

  /** Does something once the steps before it are met, such as emitting into a sink. */
  // oxlint-disable-next-line unicorn/no-thenable -- It is Reactor's name.
  then(action: Runnable): this {
    return this.#add({ kind: "run", description: "then", action });
  }

  /** Names the step before it, for the message of its failure. */
  as(description: string): this {
    this.scenario.script.at(-1)!.description = description;
    return this;
  }

  #expect(description: string, check: Check<T>, values = 1): this {
    if (this.#demand < values) {
      throw new IllegalArgumentException(
        `The scenario will hang at ${description} due to too little request being performed for the expectations to finish; ` +
          `request remaining since last step: ${this.#demand}, expected: ${values}`,
      );
    }
    this.#demand -= values;
    return values === 0 ? this : this.#add({ kind: "signal", description, check });
  }

  #add(step: Step<T>): this {
    this.scenario.script.push(step);
    return this;
  }
}

function always<T>(consumer: Consumer<T>): Predicate<T> {
  return (value) => after(consumer(value), () => true);
}

function notNegative(amount: number): number {
  if (amount >= 0) return amount;
  throw new IllegalArgumentException(`'n' should be >= 0 but was ${amount}`);
}
