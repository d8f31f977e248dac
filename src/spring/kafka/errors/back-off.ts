import { IllegalArgumentException, IllegalStateException } from "../../../jdk/exceptions.ts";
import { notSimulatedOn } from "../../../reactor/core/not-simulated.ts";

/** One series of pauses. */
export interface BackOffExecution {
  /** The next pause in ms, or -1 where there are no more. */
  nextBackOff(): number;
}

/** How long to pause before each retry, and when to give up. */
export interface BackOff {
  /** Begins a series of pauses. */
  start(): BackOffExecution;
}

export const STOP = -1;

/** The same pause before every retry. `new FixedBackOff(1000, 3)` makes four deliveries in all. */
export class FixedBackOff implements BackOff {
  /** Retries for ever. */
  static readonly UNLIMITED_ATTEMPTS = Infinity;
  /** 5,000 ms. */
  static readonly DEFAULT_INTERVAL = 5000;

  /** `maxAttempts` counts the retries, and not the first delivery. By default there is no limit. */
  constructor(
    private interval = FixedBackOff.DEFAULT_INTERVAL,
    private maxAttempts = FixedBackOff.UNLIMITED_ATTEMPTS,
  ) {}

  /** Sets the pause, in ms. */
  setInterval(interval: number): void {
    this.interval = interval;
  }

  /** Sets the number of retries. */
  setMaxAttempts(maxAttempts: number): void {
    this.maxAttempts = maxAttempts;
  }

  /** Begins a series of pauses. */
  start(): BackOffExecution {
    let attempts = 0;
    const execution = {
      nextBackOff: () => (++attempts <= this.maxAttempts ? Number(this.interval) : STOP),
      toString: () =>
        `FixedBackOffExecution[interval=${this.interval}, currentAttempts=${attempts}, maxAttempts=${this.maxAttempts}]`,
    };
    return execution;
  }
}

/**
 * Pauses that grow: by default from 2 s, times 1.5, up to 30 s. Unless it is given a limit it never
 * gives up, so the record never reaches the recoverer.
 */
export class ExponentialBackOff implements BackOff {
  #initialInterval: number;
  #multiplier = 1.5;
  #maxInterval = 30_000;
  #maxElapsedTime = Infinity;
  #maxAttempts = Infinity;

  constructor(initialInterval = 2000, multiplier = 1.5) {
    this.#initialInterval = initialInterval;
    this.setMultiplier(multiplier);
  }

  /** Sets the first pause, in ms. */
  setInitialInterval(millis: number): void {
    this.#initialInterval = millis;
  }

  /** Sets how many times longer each pause is than the last. */
  setMultiplier(multiplier: number): void {
    if (Number(multiplier) < 1) {
      throw new IllegalArgumentException(
        `Invalid multiplier '${multiplier}'. Should be greater than or equal to 1. A multiplier of 1 is equivalent to a fixed interval.`,
      );
    }
    this.#multiplier = Number(multiplier);
  }

  /** Sets the longest pause, in ms. It does not limit the number of retries. */
  setMaxInterval(millis: number): void {
    this.#maxInterval = millis;
  }

  /** Gives up once the pauses so far add up to this many ms. */
  setMaxElapsedTime(millis: number): void {
    this.#maxElapsedTime = millis;
  }

  /** Gives up after this many retries. */
  setMaxAttempts(retries: number): void {
    this.#maxAttempts = retries;
  }

  /** Begins a series of pauses. */
  start(): BackOffExecution {
    let [interval, elapsed, attempts] = [0, 0, 0];
    const nextBackOff = (): number => {
      if (elapsed >= this.#maxElapsedTime || attempts >= this.#maxAttempts) return STOP;
      const grown =
        attempts++ === 0 ? this.#initialInterval : Math.floor(interval * this.#multiplier);
      interval = Math.min(grown, this.#maxInterval);
      elapsed += interval;
      return interval;
    };
    const toString = (): string =>
      `ExponentialBackOffExecution[currentInterval=${interval}ms, multiplier=${this.#multiplier}, attempts=${attempts}]`;
    return Object.assign({ nextBackOff }, { toString });
  }
}

notSimulatedOn(ExponentialBackOff.prototype, "ExponentialBackOff", ["setJitter"]);

/** An `ExponentialBackOff` that gives up after a number of retries. */
export class ExponentialBackOffWithMaxRetries extends ExponentialBackOff {
  constructor(maxRetries: number) {
    super();
    this.setMaxAttempts(maxRetries);
  }

  /** Throws: the number of retries is the limit. */
  override setMaxElapsedTime(): void {
    throw new IllegalStateException(
      "'maxElapsedTime' is calculated from the 'maxRetries' property",
    );
  }
}
