import { RuntimeException } from "../../jdk/exceptions.ts";
import { atOnce } from "../../jdk/lang/methods.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import type { MaybeBlocking } from "../../simulation/blocking.ts";
import { world } from "../../simulation/world.ts";
import type { BreakerState } from "../../trace/breaker.ts";
import { CircuitBreakerConfig } from "./config.ts";
import { StateMachine } from "./state-machine.ts";
import { CircuitBreakerMetrics } from "./window.ts";

/** A circuit breaker rejected a call, which was never made. */
export class CallNotPermittedException extends RuntimeException {
  /** @internal */
  static override readonly className: string =
    "io.github.resilience4j.circuitbreaker.CallNotPermittedException";
}

/** A breaker's move from one state to another. */
export interface StateTransitionEvent {
  getCircuitBreakerName(): string;
  getStateTransition(): { getFromState(): BreakerState; getToState(): BreakerState };
}

/** Where to listen to a breaker. */
export interface CircuitBreakerEvents {
  /** Calls back each time that it changes state. */
  onStateTransition(listener: (event: StateTransitionEvent) => unknown): CircuitBreakerEvents;
}

/**
 * Resilience4j's circuit breaker. It stops calling a service that keeps failing, and later lets a
 * few trial calls through. It learns only from the calls that share it, so make it once.
 */
export class CircuitBreaker {
  /** What `getState` can give. */
  static readonly State = {
    CLOSED: "CLOSED",
    OPEN: "OPEN",
    HALF_OPEN: "HALF_OPEN",
    FORCED_OPEN: "FORCED_OPEN",
    DISABLED: "DISABLED",
  } as const;

  /** @internal */
  readonly machine: StateMachine;
  readonly #name: string;

  /** @internal */
  constructor(name: string, config: CircuitBreakerConfig, line = world().callSite()) {
    this.#name = name;
    this.machine = new StateMachine(name, config.settings, line);
  }

  /**
   * A new breaker, closed.
   * @example CircuitBreaker.of("beds", CircuitBreakerConfig.custom().slidingWindowSize(10).build());
   */
  static of(name: string, config: CircuitBreakerConfig): CircuitBreaker {
    return new CircuitBreaker(name, config);
  }

  /** A new breaker that cannot open before it has seen 100 calls. */
  static ofDefaults(name: string): CircuitBreaker {
    return new CircuitBreaker(name, CircuitBreakerConfig.ofDefaults());
  }

  /** A function that makes each of its calls through the breaker. */
  static decorateSupplier<T>(breaker: CircuitBreaker, call: () => T): () => T {
    return () => breaker.executeSupplier(call);
  }

  /** Its name. */
  getName(): string {
    return this.#name;
  }

  /** Its state. It stays `OPEN` after the wait, until a call arrives. */
  getState(): BreakerState {
    return this.machine.state;
  }

  /** What it has in its window. */
  getMetrics(): CircuitBreakerMetrics {
    return new CircuitBreakerMetrics(this.machine.window);
  }

  /** Where to listen for its changes of state. */
  getEventPublisher(): CircuitBreakerEvents {
    const events: CircuitBreakerEvents = {
      onStateTransition: (listener) => {
        this.machine.listeners.push((from, to) =>
          atOnce(listener(transitionEvent(this.#name, from, to)), "onStateTransition"),
        );
        return events;
      },
    };
    return events;
  }

  /**
   * Makes a plain or blocking call through the breaker. For a Mono use `CircuitBreakerOperator`:
   * building a Mono always succeeds.
   */
  executeSupplier<T>(call: () => T): T {
    return perform(this.#execute(call)) as T;
  }

  /** Closes it, and empties its window. */
  reset(): void {
    this.machine.moveTo("CLOSED");
  }

  /** Closes it now. */
  transitionToClosedState(): void {
    this.machine.moveTo("CLOSED");
  }

  /** Opens it now, for the usual wait. */
  transitionToOpenState(): void {
    this.machine.moveTo("OPEN");
  }

  /** Lets the trial calls through now. */
  transitionToHalfOpenState(): void {
    this.machine.moveTo("HALF_OPEN");
  }

  /** Rejects every call until it is told otherwise. */
  transitionToForcedOpenState(): void {
    this.machine.moveTo("FORCED_OPEN");
  }

  /** Lets every call through, and counts none, until it is told otherwise. */
  transitionToDisabledState(): void {
    this.machine.moveTo("DISABLED");
  }

  /** @internal */
  rejection(): CallNotPermittedException {
    const why = `is ${this.getState()} and does not permit further calls`;
    return new CallNotPermittedException(`CircuitBreaker '${this.#name}' ${why}`);
  }

  toString(): string {
    return `CircuitBreaker '${this.#name}'`;
  }

  *#execute(call: () => MaybeBlocking<unknown>): Steps<unknown> {
    if (!this.machine.permits()) throw this.rejection();
    const startedAt = world().clock.now;
    let result: unknown;
    try {
      result = yield call();
    } catch (thrown) {
      const error = asThrowable(thrown);
      if (error) this.machine.finished(startedAt, error);
      throw thrown;
    }
    this.machine.finished(startedAt);
    return result;
  }
}

function transitionEvent(name: string, from: BreakerState, to: BreakerState) {
  const transition = {
    getFromState: () => from,
    getToState: () => to,
    toString: () => `State transition from ${from} to ${to}`,
  };
  return {
    getCircuitBreakerName: () => name,
    getStateTransition: () => transition,
    toString: () => `CircuitBreaker '${name}' changed state from ${from} to ${to}`,
  };
}
