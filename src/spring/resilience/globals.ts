// Resilience4j's names that a program can use without importing them.
export { CallNotPermittedException, CircuitBreaker } from "./circuit-breaker.ts";
export { CircuitBreakerConfig } from "./config.ts";
export { CircuitBreakerOperator } from "./operator.ts";
export { CircuitBreakerRegistry } from "./registry.ts";
