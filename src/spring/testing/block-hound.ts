import { Error as JavaError } from "../../jdk/lang/exceptions.ts";
import { world } from "../../simulation/world.ts";

/** BlockHound found a blocking call on a thread that must not block. */
export class BlockingOperationError extends JavaError {
  /** @internal */
  static override readonly className: string = "reactor.blockhound.BlockingOperationError";
}

/** BlockHound names the JDK's method at the bottom of the call. For most waits, that parks. */
function methodUnder(call: string): string {
  return call === "Thread.sleep()"
    ? "java.lang.Thread.sleepNanos0"
    : "jdk.internal.misc.Unsafe#park";
}

/** Turns a silent freeze of an event loop into an error. */
export class BlockHound {
  private constructor() {}

  /**
   * From here on, a call that would hold an event loop, `parallel` or `single` throws
   * `BlockingOperationError` instead.
   * @example
   * BlockHound.install();
   * Mono.delay(Duration.ofMillis(1))
   *   .doOnNext(async () => await Thread.sleep(10))
   *   .subscribe(null, (error) => console.log(error.getMessage()));
   */
  static install(): void {
    world().objectToBlocking = (call) =>
      new BlockingOperationError(`Blocking call! ${methodUnder(call)}`);
  }
}
