import type { Throwable } from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { operator } from "../../reactor/core/operator.ts";
import { assemble, type Publisher, stageOf } from "../../reactor/core/publisher.ts";
import { type Stage, stage } from "../../reactor/core/stage.ts";
import { Flux } from "../../reactor/flux.ts";
import { Mono } from "../../reactor/mono.ts";
import { world } from "../../simulation/world.ts";
import { CircuitBreaker } from "./circuit-breaker.ts";

/** Puts a circuit breaker around a Mono or a Flux. */
export class CircuitBreakerOperator {
  private constructor() {}

  /**
   * Each subscription is one call. The breaker sees only the errors from above it, so a timeout
   * goes above and a fallback below. A cancel before any value is not counted.
   * @example
   * const breaker = CircuitBreaker.ofDefaults("ratings");
   * Mono.just("up").transformDeferred(CircuitBreakerOperator.of(breaker)).subscribe(console.log);
   */
  static of(breaker: CircuitBreaker): <T>(chain: Publisher<T>) => Publisher<T> {
    if (!(breaker instanceof CircuitBreaker)) {
      throw new UsageError("CircuitBreakerOperator.of needs a breaker from CircuitBreaker.of.");
    }
    const line = world().callSite();
    return (chain) => behindBreaker(chain, breaker, line);
  }
}

export function behindBreaker<T>(chain: Publisher<T>, breaker: CircuitBreaker, line?: number) {
  const isMono = chain instanceof Mono;
  const source = stageOf(chain, "CircuitBreakerOperator");
  const guarded = stage<T>((out) => {
    if (breaker.machine.permits()) out.forward(counted(source, breaker, isMono));
    else out.error(breaker.rejection());
  });
  const assembled = assemble(guarded, {
    name: "circuitBreaker",
    type: isMono ? "Mono" : "Flux",
    upstream: chain,
    detail: breaker.getName(),
  });
  // It is built on subscription, far from the line that asked for it.
  if (assembled.record) assembled.record.line = line;
  return (isMono ? new Mono(assembled) : new Flux(assembled)) as Publisher<T>;
}

function counted<T>(source: Stage<T>, { machine }: CircuitBreaker, isMono: boolean): Stage<T> {
  return operator(source, (out, upstream) => {
    const startedAt = world().clock.now;
    let hasEmitted = false;
    let isCounted = false;
    const finish = (error?: Throwable): void => {
      if (isCounted) return;
      isCounted = true;
      const before = machine.state;
      machine.finished(startedAt, error);
      if (machine.state !== before) out.note(machine.state);
    };
    return {
      next(value) {
        hasEmitted = true;
        if (isMono) finish();
        out.next(value);
      },
      error(error) {
        finish(error);
        out.error(error);
      },
      complete() {
        finish();
        out.complete();
      },
      cancel() {
        if (hasEmitted) finish();
        else if (!isCounted) machine.abandoned("cancelled");
        isCounted = true;
        upstream.cancel();
      },
    };
  });
}
