import { Duration } from "../../../jdk/duration.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import { calledAs, listen } from "../../../reactor/core/listen.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";
import { type Publisher, stageOf } from "../../../reactor/core/publisher.ts";
import { builtBy } from "../../../reactor/names/reactor-names.ts";
import { replaceSchedulers, Scheduler } from "../../../reactor/schedulers.ts";
import { mayBlock } from "../../../simulation/blocking.ts";
import { world } from "../../../simulation/world.ts";
import { isInTest, runTest } from "../results.ts";
import type { Scenario } from "./endings.ts";
import { Expectations } from "./expectations.ts";
import { Verification } from "./verification.ts";
import { VirtualTime } from "./virtual-time.ts";

/** Says, step by step, what a Mono or a Flux should do, and then checks that it does. */
export class StepVerifier {
  readonly #scenario: Scenario<unknown>;

  private constructor(scenario: Scenario<unknown>) {
    this.#scenario = scenario;
  }

  /**
   * Begins a script. Nothing is checked until one of the `verify` methods is called.
   * @param initialRequest How many values to ask for at first. The default is all.
   * @example await StepVerifier.create(Flux.just("a", "b")).expectNext("a", "b").verifyComplete();
   */
  static create<T>(publisher: Publisher<T>, initialRequest = Infinity): Expectations<T> {
    stageOf(publisher, "StepVerifier.create");
    return StepVerifier.#begin(() => publisher, initialRequest, false);
  }

  /**
   * Begins a script in which Reactor's timers move only at `thenAwait` and `expectNoEvent`, and
   * then at once. The chain must be built inside the function, or it keeps the real timers.
   * @example
   * await StepVerifier.withVirtualTime(() => Mono.delay(Duration.ofHours(1)))
   *   .thenAwait(Duration.ofHours(1))
   *   .expectNext(0)
   *   .verifyComplete();
   */
  static withVirtualTime<T>(build: () => Publisher<T>, initialRequest = Infinity): Expectations<T> {
    return StepVerifier.#begin(build, initialRequest, true);
  }

  static #begin<T>(build: () => Publisher<T>, initialRequest: number, isVirtual: boolean) {
    const finish = (scenario: Scenario<T>) => new StepVerifier(scenario as Scenario<unknown>);
    return new Expectations({ build, initialRequest, isVirtual, script: [] }, finish);
  }

  /**
   * Subscribes, and holds this thread until the script has ended, so write `await`. It throws an
   * `AssertionError` at the first step that fails, and else gives the time that it took.
   * @param timeout Without one, it waits for ever for a signal that does not come.
   */
  verify(timeout?: Duration): Promise<Duration> {
    const subscriber = calledAs("StepVerifier");
    const run = (): unknown => perform(this.#run(subscriber, timeout?.toMillis() || Infinity));
    if (isInTest()) return run() as Promise<Duration>;
    return perform(runTest({ ...subscriber, isLoose: true }, run)) as Promise<Duration>;
  }

  *#run(subscriber: { name: string; line?: number }, timeout: number): Steps<Duration> {
    const { build, isVirtual, ...plan } = this.#scenario;
    const current = world();
    const startedAt = current.clock.now;
    const virtualTime = isVirtual ? new VirtualTime() : undefined;
    if (virtualTime) replaceSchedulers(new Scheduler("virtual time", virtualTime, true));
    try {
      const source = stageOf(yield build(), "StepVerifier.withVirtualTime");
      const subscriptionName = builtBy(source.maker).subscription;
      const verification = new Verification({ ...plan, virtualTime, subscriptionName });
      yield mayBlock("verify()", () => listen(source, verification, subscriber));
      yield* verification.verify(timeout);
    } catch (thrown) {
      if (thrown instanceof Error) current.blame(thrown, subscriber.line);
      throw thrown;
    } finally {
      virtualTime?.shutDown();
      if (virtualTime) replaceSchedulers(undefined);
    }
    return Duration.ofMillis(current.clock.now - startedAt);
  }
}

notSimulatedOn(StepVerifier.prototype, "StepVerifier", [
  "log",
  "verifyLater",
  "verifyThenAssertThat",
]);
