import { CompletableFuture } from "../../reactor/concurrent/completable-future.ts";
import type { MaybeBlocking } from "../../simulation/blocking.ts";
import { server } from "./server.ts";

/**
 * `@Async`: each call of the result runs the function on one of Spring Boot's eight `task-` threads,
 * which it holds while it blocks, and returns at once.
 * @example const audit = Async(async (text: string) => { await Thread.sleep(100); console.log(text); });
 */
export function Async<Arguments extends unknown[], Result>(
  method: (...args: Arguments) => MaybeBlocking<Result>,
): (...args: Arguments) => CompletableFuture<Result> {
  return (...args) => CompletableFuture.supplyAsync(() => method(...args), server().taskExecutor);
}
