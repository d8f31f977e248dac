/* How WebClient calls the functions that a program gave it, whose chains belong on the timeline. */
import { UsageError } from "../../jdk/program-errors.ts";
import type { Returned } from "../../reactor/callbacks.ts";
import { asProgram, isPublisher } from "../../reactor/core/publisher.ts";
import { Mono } from "../../reactor/mono.ts";

/** Calls a function that must give a publisher. `receiver` is the method that it was given to. */
export function askProgram<R>(receiver: string, callback: () => R): R {
  const result = asProgram(callback);
  if (isPublisher(result) || result instanceof Promise) return result;
  const advice =
    result === undefined ? "Is a return missing?" : "Wrap it in Mono.just or Mono.error.";
  throw new UsageError(`The function given to ${receiver} must return a Mono or a Flux. ${advice}`);
}

/** Asks for a Mono at each subscription. The call may block, or throw. */
export function fromProgram<T>(receiver: string, callback: () => Returned<Mono<T>>): Mono<T> {
  return Mono.defer(() => askProgram(receiver, callback));
}

/** Java may give an object with the interface's one method, in place of a lambda. */
export function asFunction<F extends (...args: never[]) => unknown>(given: F, method: string): F {
  return typeof given === "function" ? given : ((given[method] as F).bind(given) as F);
}
