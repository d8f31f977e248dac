import { CircuitBreaker } from "./circuit-breaker.ts";
import { CircuitBreakerConfig } from "./config.ts";

/** Keeps one circuit breaker for each name. */
export class CircuitBreakerRegistry {
  readonly #breakers = new Map<string, CircuitBreaker>();
  readonly #configFor: (name: string) => CircuitBreakerConfig;

  /** @internal */
  constructor(configFor: (name: string) => CircuitBreakerConfig) {
    this.#configFor = configFor;
  }

  /** A registry whose breakers have this configuration, unless they are given another. */
  static of(config: CircuitBreakerConfig): CircuitBreakerRegistry {
    return new CircuitBreakerRegistry(() => config);
  }

  /** A registry whose breakers have the default configuration. */
  static ofDefaults(): CircuitBreakerRegistry {
    return CircuitBreakerRegistry.of(CircuitBreakerConfig.ofDefaults());
  }

  /** The breaker of this name. The configuration counts only the first time. */
  circuitBreaker(name: string, config?: CircuitBreakerConfig): CircuitBreaker {
    if (!this.#breakers.has(name)) {
      this.#breakers.set(name, new CircuitBreaker(name, config ?? this.#configFor(name)));
    }
    return this.#breakers.get(name)!;
  }
}
