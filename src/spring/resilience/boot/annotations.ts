import { Throwable } from "../../../jdk/exceptions.ts";
import {
  erased,
  type Instance,
  type JavaClass,
  type Method,
  methodsOf,
} from "../../../jdk/reflect/definition.ts";
import { perform, type Steps } from "../../../jdk/steps.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { Mono } from "../../../reactor/mono.ts";
import { world } from "../../../simulation/world.ts";
import type { Application } from "../../boot/application.ts";
import { callMethod } from "../../boot/bean-annotations.ts";
import { type AnnotationRule, mistake, type Use } from "../../boot/rule.ts";
import type { CircuitBreaker } from "../circuit-breaker.ts";
import { behindBreaker } from "../operator.ts";
import type { CircuitBreakerRegistry } from "../registry.ts";

interface Invocation {
  bean: Instance;
  args: unknown[];
}

/** The call to make in place of an error, if a fallback method takes that kind. */
type Fallback = (error: Throwable) => (() => unknown) | undefined;

function* breakerFor({ values, target, app }: Use<Method>): Steps<CircuitBreaker> {
  const wanted = { ...target, annotations: [], type: { name: "CircuitBreakerRegistry" } };
  const registry = (yield* app.beans.resolve(wanted)) as CircuitBreakerRegistry;
  return registry.circuitBreaker(app.environment.resolvePlaceholders(String(values.name)));
}

/** A fallback takes the method's own parameters and then an exception, or the exception alone. */
function fallbacksOf({ values, target }: Use<Method>, bean: Instance): Method[] {
  const signature = (method: Method, end?: number): string =>
    method.parameters
      .slice(0, end)
      .map(({ type }) => erased(type))
      .join();
  return methodsOf(bean.constructor as JavaClass).filter(
    (method) =>
      method.name === values.fallbackMethod &&
      (method.parameters.length === 1 || signature(method, -1) === signature(target)),
  );
}

function exceptionOf(method: Method, { classes }: Application): unknown {
  const type = classes.find(method.parameters.at(-1)?.type.name ?? "") as typeof Throwable;
  return type === Throwable || type?.prototype instanceof Throwable ? type : undefined;
}

function fallbackFor(use: Use<Method>, { bean, args }: Invocation): Fallback {
  const methods = fallbacksOf(use, bean).filter((method) => exceptionOf(method, use.app));
  if (use.values.fallbackMethod && methods.length === 0) {
    const text = `No fallback method match found: ${use.values.fallbackMethod}() must take the parameters of ${use.target.name}() and then an exception.`;
    world().recorder.log({ text, level: "warn", source: "framework", line: use.target.line });
  }
  return (error) => {
    // The one for the nearest class wins.
    for (let type = error.constructor; type; type = Object.getPrototypeOf(type)) {
      const method = methods.find((each) => exceptionOf(each, use.app) === type);
      if (method)
        return () =>
          callMethod(method, bean, method.parameters.length === 1 ? [error] : [...args, error]);
    }
    return undefined;
  };
}

function* guarded(use: Use<Method>, proceed: () => unknown, call: Invocation): Steps<unknown> {
  const { returns, line } = use.target;
  if (/Future|CompletionStage/.test(returns.name)) {
    throw mistake(
      notSimulated(`@CircuitBreaker on a method that gives a ${returns.name}`).message,
      use.target,
    );
  }
  const breaker = yield* breakerFor(use);
  const fallback = fallbackFor(use, call);
  if (returns.name === "Mono" || returns.name === "Flux") {
    // The method runs even if the breaker is open. Only the subscription is refused.
    const chain = behindBreaker(yield proceed(), breaker, line) as Mono<unknown>;
    if (!use.values.fallbackMethod) return chain;
    return chain.onErrorResume(
      (error) => (fallback(error)?.() ?? Mono.error(error)) as Mono<unknown>,
    );
  }
  try {
    return yield breaker.executeSupplier(proceed);
  } catch (thrown) {
    const instead = thrown instanceof Throwable ? fallback(thrown) : undefined;
    if (!instead) throw thrown;
    return yield instead();
  }
}

export const RESILIENCE_ANNOTATIONS: Record<string, AnnotationRule> = {
  CircuitBreaker: {
    attributes: ["name", "fallbackMethod"],
    around: (use, proceed, call) => perform(guarded(use, proceed, call)),
  },
};
