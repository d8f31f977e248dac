import type { Duration } from "../../jdk/duration.ts";
import {
  IllegalArgumentException,
  type Throwable,
  type ThrowableClass,
} from "../../jdk/exceptions.ts";

export type SlidingWindowType = "COUNT_BASED" | "TIME_BASED";

/** Rates are in percent, and times in ms. */
export interface Settings {
  failureRate: number;
  slowCallRate: number;
  slowCall: number;
  windowType: SlidingWindowType;
  windowSize: number;
  minimumCalls: number;
  waitWhileOpen: number;
  trialCalls: number;
  leavesOpenByItself: boolean;
  recorded: ThrowableClass[];
  ignored: ThrowableClass[];
  isRecorded?: (error: Throwable) => boolean;
  isIgnored?: (error: Throwable) => boolean;
}

const DEFAULTS: Settings = {
  failureRate: 50,
  slowCallRate: 100,
  slowCall: 60_000,
  windowType: "COUNT_BASED",
  windowSize: 100,
  minimumCalls: 100,
  waitWhileOpen: 60_000,
  trialCalls: 10,
  leavesOpenByItself: false,
  recorded: [],
  ignored: [],
};

/** When a circuit breaker opens, and for how long. */
export class CircuitBreakerConfig {
  /** Whether the window is the last so many calls, or the calls of the last so many seconds. */
  static readonly SlidingWindowType = {
    COUNT_BASED: "COUNT_BASED",
    TIME_BASED: "TIME_BASED",
  } as const;

  /** @internal */
  readonly settings: Settings;

  /** @internal */
  constructor(settings: Settings) {
    this.settings = settings;
  }

  /**
   * Starts from the defaults.
   * @example CircuitBreakerConfig.custom().slidingWindowSize(10).minimumNumberOfCalls(5).build();
   */
  static custom(): CircuitBreakerConfigBuilder {
    return new CircuitBreakerConfigBuilder(DEFAULTS);
  }

  /** Starts from another configuration. */
  static from(config: CircuitBreakerConfig): CircuitBreakerConfigBuilder {
    return new CircuitBreakerConfigBuilder(config.settings);
  }

  /** Opens for 60 s when half of the last 100 calls have failed. It never opens before the 100th. */
  static ofDefaults(): CircuitBreakerConfig {
    return new CircuitBreakerConfig(DEFAULTS);
  }
}

/** A circuit breaker's configuration, in the making. */
export class CircuitBreakerConfigBuilder {
  readonly #settings: Settings;

  /** @internal */
  constructor(settings: Settings) {
    this.#settings = { ...settings };
  }

  /** It opens when this share of the window has failed, in percent. The default is 50. */
  failureRateThreshold(percent: number): this {
    const problem = "failureRateThreshold must be greater than 0 and lower than 100";
    return this.#set({ failureRate: percentage(percent, problem) });
  }

  /** It opens when this share of the window was slow, in percent. The default is 100. */
  slowCallRateThreshold(percent: number): this {
    const problem = "slowCallRateThreshold must be greater than 0 and not greater than 100";
    return this.#set({ slowCallRate: percentage(percent, problem) });
  }

  /** A call that takes longer than this is slow. It is not cut short. The default is 60 s. */
  slowCallDurationThreshold(time: Duration): this {
    const problem = "slowCallDurationThreshold must be at least 1[ns]";
    atLeastOne(time.toNanos(), problem);
    return this.#set({ slowCall: time.toMillis() });
  }

  /** Whether the window's size is in calls, the default, or in seconds. */
  slidingWindowType(type: SlidingWindowType): this {
    return this.#set({ windowType: type });
  }

  /** How many of the last calls, or seconds, it remembers. The default is 100. */
  slidingWindowSize(size: number): this {
    return this.#set({ windowSize: atLeastOne(size, "slidingWindowSize must be greater than 0") });
  }

  /** It judges nothing before this many calls: 100 by default, or a smaller window's count. */
  minimumNumberOfCalls(calls: number): this {
    const problem = "minimumNumberOfCalls must be greater than 0";
    return this.#set({ minimumCalls: atLeastOne(calls, problem) });
  }

  /** Sets the window's size, the minimum number of calls and the window's type at once. */
  slidingWindow(size: number, minimumCalls: number, type: SlidingWindowType): this {
    return this.slidingWindowSize(size).minimumNumberOfCalls(minimumCalls).slidingWindowType(type);
  }

  /** How long it rejects every call once it has opened. The default is 60 s. */
  waitDurationInOpenState(time: Duration): this {
    const problem = "waitDurationInOpenState must be at least 1[ms]";
    return this.#set({ waitWhileOpen: atLeastOne(time.toMillis(), problem) });
  }

  /** How many trial calls decide whether it closes again. The default is 10. */
  permittedNumberOfCallsInHalfOpenState(calls: number): this {
    const problem = "permittedNumberOfCallsInHalfOpenState must be greater than 0";
    return this.#set({ trialCalls: atLeastOne(calls, problem) });
  }

  /** Lets a timer end the open state. By default the first call after the wait does. */
  automaticTransitionFromOpenToHalfOpenEnabled(isEnabled: boolean): this {
    return this.#set({ leavesOpenByItself: isEnabled });
  }

  /** The same as `automaticTransitionFromOpenToHalfOpenEnabled(true)`. */
  enableAutomaticTransitionFromOpenToHalfOpen(): this {
    return this.#set({ leavesOpenByItself: true });
  }

  /** Only these errors are failures, and any other counts as a success. By default all are. */
  recordExceptions(...types: ThrowableClass[]): this {
    return this.#set({ recorded: types });
  }

  /** Only the errors that pass this test are failures, and any other counts as a success. */
  recordException(test: (error: Throwable) => boolean): this {
    return this.#set({ isRecorded: test });
  }

  /** These errors count neither as failures nor as successes. */
  ignoreExceptions(...types: ThrowableClass[]): this {
    return this.#set({ ignored: types });
  }

  /** The errors that pass this test count neither as failures nor as successes. */
  ignoreException(test: (error: Throwable) => boolean): this {
    return this.#set({ isIgnored: test });
  }

  /** The finished configuration, for `CircuitBreaker.of`. */
  build(): CircuitBreakerConfig {
    return new CircuitBreakerConfig({ ...this.#settings });
  }

  #set(changes: Partial<Settings>): this {
    Object.assign(this.#settings, changes);
    return this;
  }
}

function atLeastOne(amount: number, problem: string): number {
  if (amount >= 1) return amount;
  throw new IllegalArgumentException(problem);
}

function percentage(written: number, problem: string): number {
  const percent = Number(written);
  if (percent > 0 && percent <= 100) return percent;
  const shown = Number.isInteger(percent) ? percent.toFixed(1) : percent;
  throw new IllegalArgumentException(`${problem}, but was ${shown}`);
}
