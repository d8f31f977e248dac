import { simpleNameOf } from "../../../jdk/class-names.ts";
import type { Duration } from "../../../jdk/duration.ts";
import { type Throwable, type ThrowableClass, TimeoutException } from "../../../jdk/exceptions.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { after, perform, type Steps } from "../../../jdk/steps.ts";
import type { Consumer, Predicate } from "../../../reactor/callbacks.ts";
import type { Publisher } from "../../../reactor/core/publisher.ts";
import { Flux } from "../../../reactor/flux.ts";
import type { MaybeBlocking } from "../../../simulation/blocking.ts";
import { type Check, instead, type Step, unless, type Verdict } from "./script.ts";
import type { StepVerifier } from "./step-verifier.ts";

export interface Scenario<T> {
  build(): Publisher<T>;
  initialRequest: number;
  isVirtual: boolean;
  script: Step<T>[];
}

/** The ways in which a StepVerifier's script can end. */
export class Endings<T> {
  /** @internal */
  protected readonly scenario: Scenario<T>;
  readonly #finish: (scenario: Scenario<T>) => StepVerifier;

  /** @internal */
  constructor(scenario: Scenario<T>, finish: (scenario: Scenario<T>) => StepVerifier) {
    this.scenario = scenario;
    this.#finish = finish;
  }

  /** Expects completion. Nothing runs until `verify()`. */
  expectComplete(): StepVerifier {
    return this.#end("expectComplete", (signal) =>
      signal.isOnComplete() ? "met" : instead("onComplete()", signal),
    );
  }

  /** Expects an error, of this type if one is given. Nothing runs until `verify()`. */
  expectError(type?: ThrowableClass): StepVerifier {
    if (!type) return this.#endInError("expectError()", "", () => "met");
    const name = simpleNameOf(type);
    return this.#endInError("expectError(Class)", name, (error) =>
      unless(error instanceof type, () => `expected error of type: ${name}; actual type: ${error}`),
    );
  }

  /** Expects an error with exactly this message. Nothing runs until `verify()`. */
  expectErrorMessage(message: string): StepVerifier {
    return this.#endInError("expectErrorMessage", `"${message}"`, (error) => {
      const actual = error.getMessage();
      return unless(
        actual === message,
        () => `expected error message: "${message}"; actual message: ${actual}`,
      );
    });
  }

  /** Expects an error that passes a test. Nothing runs until `verify()`. */
  expectErrorMatches(test: Predicate<Throwable>): StepVerifier {
    return this.#endInError("expectErrorMatches", "", (error) =>
      after(test(error), (isMet) => unless(isMet, () => `predicate failed on exception: ${error}`)),
    );
  }

  /** Expects an error, and hands it to your assertions. Nothing runs until `verify()`. */
  expectErrorSatisfies(assertions: Consumer<Throwable>): StepVerifier {
    return this.#endInError("expectErrorSatisfies", "", (error) =>
      perform(asserted(assertions, error)),
    );
  }

  /** The same as `expectErrorSatisfies`, with the assertion's own message. */
  consumeErrorWith(assertions: Consumer<Throwable>): StepVerifier {
    return this.#endInError("consumeErrorWith", "", (error) =>
      after(assertions(error), () => "met" as const),
    );
  }

  /** Expects nothing more for this long. Nothing runs until `verify()`. */
  expectTimeout(time: Duration): StepVerifier {
    const { scenario } = this;
    const { build } = scenario;
    const expected = `timeout(${String(time).slice("PT".length).toLowerCase()})`;
    scenario.build = () => Flux.from(build()).timeout(time);
    scenario.script.push({
      kind: "wait",
      description: "expectTimeout-wait",
      millis: time.toMillis(),
    });
    return this.#end("expectTimeout", (signal) =>
      signal.getThrowable() instanceof TimeoutException ? "met" : instead(expected, signal),
    );
  }

  /** Cancels, which is how to end the test of an endless Flux. Nothing runs until `verify()`. */
  thenCancel(): StepVerifier {
    this.scenario.script.push({ kind: "cancel", description: "thenCancel" });
    return this.#finish(this.scenario);
  }

  /** Expects completion, and runs the script. It blocks, so write `await`. */
  verifyComplete(): Promise<Duration> {
    return this.expectComplete().verify();
  }

  /** Expects an error, of this type if one is given, and runs the script. Write `await`. */
  verifyError(type?: ThrowableClass): Promise<Duration> {
    return this.expectError(type).verify();
  }

  /** Expects an error with exactly this message, and runs the script. Write `await`. */
  verifyErrorMessage(message: string): Promise<Duration> {
    return this.expectErrorMessage(message).verify();
  }

  /** Expects an error that passes a test, and runs the script. Write `await`. */
  verifyErrorMatches(test: Predicate<Throwable>): Promise<Duration> {
    return this.expectErrorMatches(test).verify();
  }

  /** Expects an error, hands it to your assertions, and runs the script. Write `await`. */
  verifyErrorSatisfies(assertions: Consumer<Throwable>): Promise<Duration> {
    const check = (error: Throwable) => perform(asserted(assertions, error));
    return this.#endInError("verifyErrorSatisfies", "", check).verify();
  }

  /** Expects nothing more for this long, and runs the script. Write `await`. */
  verifyTimeout(time: Duration): Promise<Duration> {
    return this.expectTimeout(time).verify();
  }

  #endInError(
    description: string,
    expected: string,
    check: (error: Throwable) => MaybeBlocking<Verdict>,
  ): StepVerifier {
    return this.#end(description, (signal) =>
      signal.isOnError() ? check(signal.getThrowable()!) : instead(`onError(${expected})`, signal),
    );
  }

  #end(description: string, check: Check<T>): StepVerifier {
    this.scenario.script.push({ kind: "signal", description, check });
    return this.#finish(this.scenario);
  }
}

function* asserted(assertions: Consumer<Throwable>, error: Throwable): Steps<Verdict> {
  try {
    yield assertions(error);
    return "met";
  } catch (thrown) {
    if (!(thrown instanceof AssertionError)) throw thrown;
    return { problem: `assertion failed on exception <${error}>: ${thrown.getMessage()}` };
  }
}
