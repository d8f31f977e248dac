import type { Duration } from "../jdk/duration.ts";
import type { Throwable } from "../jdk/exceptions.ts";
import type { Combiner, Consumer, Predicate, Returned } from "./callbacks.ts";
import { Context, type ContextView } from "./context.ts";
import { millisOf, orEndless } from "./core/arguments.ts";
import { orUnbounded } from "./core/demand.ts";
import { Described, describeMillis } from "./core/detail.ts";
import { notSimulatedOn } from "./core/not-simulated.ts";
import type { Inner } from "./core/outlet.ts";
import type { Publisher } from "./core/publisher.ts";
import type { Stage } from "./core/stage.ts";
import { Flux } from "./flux.ts";
import type { Mono } from "./mono.ts";
import { map } from "./operators/map.ts";
import type { RetryPolicy, RetrySignal } from "./operators/resubscribe.ts";
import { type Backoff, companionFor, type Rules } from "./operators/retry-rules.ts";
import type { Scheduler } from "./schedulers.ts";

const DEFAULT_JITTER = 0.5;

/** Decides, for `retryWhen`, whether and when a failed chain is tried again. */
export abstract class Retry extends Described {
  /** @internal */
  abstract get policy(): RetryPolicy;

  /**
   * Retries at once, so many times. The first attempt is not counted.
   * @example Mono.error(new IOException("down")).retryWhen(Retry.max(2)).subscribe(null, console.log);
   */
  static max(maxAttempts: number): RetrySpec {
    return new RetrySpec(rulesFor(`max(${maxAttempts})`, maxAttempts));
  }

  /**
   * Like `max`, but each value starts the count again.
   * @example Mono.error(new IOException("down")).retryWhen(Retry.maxInARow(2)).subscribe(null, console.log);
   */
  static maxInARow(maxAttempts: number): RetrySpec {
    return new RetrySpec(rulesFor(`maxInARow(${maxAttempts})`, maxAttempts)).transientErrors(true);
  }

  /**
   * Retries at once, with no limit.
   * @example
   * let attempts = 0;
   * Mono.defer(() => (++attempts < 3 ? Mono.error(new IOException("down")) : Mono.just("up")))
   *   .retryWhen(Retry.indefinitely())
   *   .subscribe(console.log);
   */
  static indefinitely(): RetrySpec {
    return new RetrySpec(rulesFor("indefinitely()", Infinity));
  }

  /**
   * Retries so many times, after the same pause each time.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.fixedDelay(2, Duration.ofMillis(200)))
   *   .subscribe(null, console.log);
   */
  static fixedDelay(maxAttempts: number, delay: Duration): RetryBackoffSpec {
    const millis = millisOf(delay, "Retry.fixedDelay");
    const rules = rulesFor(`fixedDelay(${maxAttempts}, ${describeMillis(millis)})`, maxAttempts);
    const backoff = { least: millis, most: millis, multiplier: 2, jitter: 0 };
    return new RetryBackoffSpec({ ...rules, backoff });
  }

  /**
   * Retries so many times. The pause doubles each time, and is moved at random by up to half.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.backoff(3, Duration.ofMillis(100)))
   *   .subscribe(null, console.log);
   */
  static backoff(maxAttempts: number, minBackoff: Duration): RetryBackoffSpec {
    const least = millisOf(minBackoff, "Retry.backoff");
    const rules = rulesFor(`backoff(${maxAttempts}, ${describeMillis(least)})`, maxAttempts);
    const backoff = { least, most: Infinity, multiplier: 2, jitter: DEFAULT_JITTER };
    return new RetryBackoffSpec({ ...rules, backoff });
  }

  /**
   * A rule of your own. Each failure enters a Flux; each value out of yours starts a retry, and
   * its end ends the chain.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.from((signals) => signals.take(2).delayElements(Duration.ofMillis(100))))
   *   .subscribe(null, null, () => console.log("gave up quietly"));
   */
  static from(companion: (signals: Flux<RetrySignal>) => Returned<Publisher<unknown>>): Retry {
    return new CustomRetry((signals) => companion(new Flux(signals)));
  }

  /**
   * Like `from`, but the Flux holds the errors themselves.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.withThrowable((errors) => errors.doOnNext(console.log).take(2)))
   *   .subscribe();
   */
  static withThrowable(
    companion: (errors: Flux<Throwable>) => Returned<Publisher<unknown>>,
  ): Retry {
    return new CustomRetry((signals) =>
      companion(new Flux(map(signals, (each) => each.failure()))),
    );
  }
}

class CustomRetry extends Retry {
  constructor(private readonly companionOf: (signals: Stage<RetrySignal>) => Inner<unknown>) {
    super();
  }

  get detail(): undefined {
    return undefined;
  }

  get policy(): RetryPolicy {
    return { companionOf: this.companionOf, context: Context.empty(), isEndless: false };
  }
}

function rulesFor(detail: string, maxAttempts: number): Rules {
  return {
    detail,
    maxAttempts: orEndless(maxAttempts),
    isTransient: false,
    filter: () => true,
    context: Context.empty(),
    before: [],
    beforeAsync: [],
    after: [],
    afterAsync: [],
  };
}

/** A retry rule that counts attempts. Each method gives a changed copy. */
export class RetrySpec extends Retry {
  /** @internal */
  constructor(protected readonly rules: Rules) {
    super();
  }

  /** @internal */
  get detail(): string {
    return this.rules.detail;
  }

  /** @internal */
  get policy(): RetryPolicy {
    const { rules } = this;
    return {
      companionOf: (signals) => companionFor(signals, rules, this),
      context: rules.context,
      isEndless: orUnbounded(rules.maxAttempts) === Infinity,
    };
  }

  /**
   * Retries only the errors that pass a test. Any other fails the chain at once, unwrapped.
   * @example
   * Mono.error(new IllegalArgumentException("bad id"))
   *   .retryWhen(Retry.max(3).filter((e) => e instanceof IOException))
   *   .subscribe(null, console.log);
   */
  filter(test: Predicate<Throwable>): this {
    return this.with({ filter: test });
  }

  /**
   * Sets the number of retries.
   * @example Mono.just(1).retryWhen(Retry.indefinitely().maxAttempts(5)).subscribe(console.log);
   */
  maxAttempts(maxAttempts: number): this {
    const detail = this.rules.detail.replace(/\([^,)]*/, `(${maxAttempts}`);
    return this.with({ maxAttempts: orEndless(maxAttempts), detail });
  }

  /**
   * With `true`, each value starts the count and the pauses afresh.
   * @example Flux.just(1).retryWhen(Retry.max(2).transientErrors(true)).subscribe(console.log);
   */
  transientErrors(isTransient: boolean): this {
    return this.with({ isTransient });
  }

  /**
   * Runs `action` when a retry has been decided on, before its pause.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(2).doBeforeRetry((signal) => console.log(signal.totalRetries())))
   *   .subscribe(null, console.log);
   */
  doBeforeRetry(action: Consumer<RetrySignal>): this {
    return this.with({ before: [...this.rules.before, action] });
  }

  /**
   * Runs `action` after the pause, just before the chain is subscribed to again.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(2).doAfterRetry(() => console.log("again")))
   *   .subscribe(null, console.log);
   */
  doAfterRetry(action: Consumer<RetrySignal>): this {
    return this.with({ after: [...this.rules.after, action] });
  }

  /**
   * Waits for a Mono before the pause, such as one that renews a token.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(1).doBeforeRetryAsync(() => Mono.delay(Duration.ofMillis(50)).then()))
   *   .subscribe(null, console.log);
   */
  doBeforeRetryAsync(action: (signal: RetrySignal) => Returned<Mono<unknown>>): this {
    return this.with({ beforeAsync: [...this.rules.beforeAsync, action] });
  }

  /**
   * Waits for a Mono after the pause.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(1).doAfterRetryAsync(() => Mono.delay(Duration.ofMillis(50)).then()))
   *   .subscribe(null, console.log);
   */
  doAfterRetryAsync(action: (signal: RetrySignal) => Returned<Mono<unknown>>): this {
    return this.with({ afterAsync: [...this.rules.afterAsync, action] });
  }

  /**
   * Chooses the error for when the retries run out, in place of `RetryExhaustedException`.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(1).onRetryExhaustedThrow((spec, signal) => signal.failure()))
   *   .subscribe(null, console.log);
   */
  onRetryExhaustedThrow(errorOf: Combiner<RetrySpec, RetrySignal, Throwable>): this {
    return this.with({ exhausted: errorOf });
  }

  /**
   * Gives the hooks a context, which they read with `signal.retryContextView()`.
   * @example Mono.just(1).retryWhen(Retry.max(1).withRetryContext(Context.of("call", "beds"))).subscribe();
   */
  withRetryContext(context: ContextView): this {
    return this.with({ context });
  }

  /** @internal */
  protected with(changes: Partial<Rules>): this {
    const Spec = this.constructor as new (rules: Rules) => this;
    return new Spec({ ...this.rules, ...changes });
  }
}

/** A retry rule that also pauses between attempts. */
export class RetryBackoffSpec extends RetrySpec {
  /**
   * Sets the first pause, which is also the shortest.
   * @example Mono.just(1).retryWhen(Retry.backoff(3, Duration.ZERO).minBackoff(Duration.ofSeconds(1))).subscribe();
   */
  minBackoff(pause: Duration): this {
    return this.pausing({ least: millisOf(pause, "minBackoff") });
  }

  /**
   * Sets the longest pause.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.backoff(5, Duration.ofMillis(100)).maxBackoff(Duration.ofMillis(300)))
   *   .subscribe(null, console.log);
   */
  maxBackoff(pause: Duration): this {
    return this.pausing({ most: millisOf(pause, "maxBackoff") });
  }

  /**
   * Sets the share of a pause, from 0 to 1, by which it is moved at random.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.backoff(3, Duration.ofMillis(100)).jitter(0))
   *   .subscribe(null, console.log);
   */
  jitter(factor: number): this {
    return this.pausing({ jitter: Number(factor) });
  }

  /**
   * Sets the factor by which the pause grows. It is 2 unless set.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.backoff(3, Duration.ofMillis(100)).multiplier(3))
   *   .subscribe(null, console.log);
   */
  multiplier(factor: number): this {
    return this.pausing({ multiplier: Math.max(factor, 1) });
  }

  /**
   * Sets the scheduler that times the pauses, and so runs the retries.
   * @example Mono.just(1).retryWhen(Retry.backoff(3, Duration.ofSeconds(1)).scheduler(Schedulers.single())).subscribe();
   */
  scheduler(scheduler: Scheduler): this {
    return this.pausing({ scheduler });
  }

  private pausing(changes: Partial<Backoff>): this {
    return this.with({ backoff: { ...this.rules.backoff!, ...changes } });
  }
}

notSimulatedOn(RetrySpec.prototype, "RetrySpec", ["generateCompanion", "modifyErrorFilter"]);
