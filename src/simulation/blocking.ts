/*
 * Where programs and the runtime call each other. One rule covers blocking: `await` means that
 * the thread is held. So a callback that returns a promise is a callback that blocks.
 */
import { unbox } from "./awaited.ts";
import type { BlockingCall } from "./thread.ts";
import { type World, world } from "./world.ts";

/** A callback's result, or the promise of it from a callback that blocks. */
export type MaybeBlocking<T> = T | Promise<T>;

/** Ends a blocking call, from any thread. Only the first use counts. */
export interface Wake<T> {
  resolve(value: T): void;
  reject(error: Error): void;
}

/** Calls back into a program. While the callback blocks, its thread does nothing else. */
export function invoke<T>(
  callback: () => MaybeBlocking<T>,
  onResult: (result: T) => void,
  onThrow: (thrown: unknown) => void,
  inLibrary = false,
): void {
  const current = world();
  if (current.stack.mustWait) {
    current.stack.park(invoke.bind(null, callback, onResult as never, onThrow, inLibrary));
    return;
  }
  const outer = current.inLibrary;
  let result: MaybeBlocking<T>;
  current.inLibrary = inLibrary;
  try {
    result = callback();
  } catch (thrown) {
    current.inLibrary = outer;
    if (mayProceed(current)) onThrow(thrown);
    return;
  }
  current.inLibrary = outer;
  if (result instanceof Promise) holdUntil(result, onResult, onThrow);
  else if (mayProceed(current)) onResult(result);
}

function holdUntil<T>(
  promise: Promise<T>,
  onResult: (result: T) => void,
  onThrow: (thrown: unknown) => void,
): void {
  const current = world();
  const { thread, stack } = current;
  const parked = stack.hold();
  current.unawaited = undefined;
  thread.hold();
  const goOn = (action: () => void): void => {
    if (!mayProceed(current)) return;
    current.thread = thread;
    try {
      stack.resume(action, parked);
    } catch (thrown) {
      current.fail(thrown);
    }
    thread.release();
  };
  promise.then(
    (result) => goOn(() => onResult(unbox(result))),
    (thrown) => goOn(() => onThrow(thrown)),
  );
}

/** Runs `action` once all that was called before it has returned, blocking callbacks included. */
export function afterwards(action: () => void): void {
  const { stack } = world();
  if (stack.mustWait) stack.park(action);
  else action();
}

/** A `while` loop that pauses when its thread is held. It goes on while `step` returns true. */
export function loop(step: () => boolean): void {
  const { stack } = world();
  while (!stack.mustWait) if (!step()) return;
  stack.park(() => loop(step));
}

/** A call from a program that holds its thread until `begin`'s work wakes it. */
export function blockingCall<T>(call: string, begin: (wake: Wake<T>) => void): Promise<T> {
  const wait = new Wait<T>(enter(), call);
  wait.world.stack.resume(() => {
    begin(wait);
    afterwards(() => wait.begin());
  });
  return wait.handOver();
}

/**
 * A call from a program, such as `subscribe()`, that blocks only if a callback inside it does.
 * Then it gives a promise, which the program must await.
 */
export function mayBlock<T>(call: string, action: () => T): MaybeBlocking<T> {
  const current = enter();
  let result: T;
  let wait: Wait<T> | undefined;
  const done = current.stack.resume(() => {
    result = action();
    afterwards(() => {
      wait?.resolve(result);
      wait?.begin();
    });
  });
  if (done) return result!;
  wait = new Wait(current, call);
  return wait.handOver();
}

/** Throws if BlockHound objects to this call. For one that must not even begin its work then. */
export function refuseToBlock(call: string): void {
  const objection = objectionTo(call, world());
  if (objection) throw objection;
}

function objectionTo(call: string, current: World): Error | undefined {
  return current.thread.nonBlocking ? current.objectToBlocking?.(call) : undefined;
}

export function sleep(millis: number, call = "Thread.sleep()"): Promise<void> {
  return blockingCall(call, (wake) => world().clock.schedule(millis, () => wake.resolve()));
}

/** Unwinds a program whose run is over. */
export class RunEnded extends Error {}

/** Begins a call from a program, which must not be running while its thread is held. */
export function enter(): World {
  const current = world();
  if (!mayProceed(current)) throw new RunEnded();
  return current;
}

/** Whether the run goes on. It fails here if the program ran past a blocking call. */
export function mayProceed(current: World): boolean {
  const skipped = current.unawaited ?? current.thread.waitingIn;
  if (skipped) {
    const message =
      `A missing await: ${skipped.call} holds its thread here, and the program went on without it. ` +
      "Write await before the call, and make the function around it async. " +
      "A thread waits for one thing at a time: to make calls together, use Mono.zip, not Promise.all.";
    current.end("failed", {
      message: current.explainSkippedWait?.(skipped.call) ?? message,
      line: skipped.line,
    });
  }
  return !current.ended;
}

/** One thread's wait in one blocking call. */
class Wait<T> implements Wake<T> {
  private readonly site: BlockingCall;
  private readonly thread;
  private readonly caller;
  private readonly promise: Promise<T>;
  private settlers!: Wake<T>;
  private settle?: () => void;
  private isWaiting = false;

  constructor(
    readonly world: World,
    call: string,
  ) {
    this.site = { call, line: world.callSite() };
    this.thread = world.thread;
    this.caller = { serving: world.serving, inLibrary: world.inLibrary };
    this.promise = new Promise((resolve, reject) => (this.settlers = { resolve, reject }));
  }

  resolve(value: T): void {
    this.finish(() => this.settlers.resolve(value));
  }

  reject(error: Error): void {
    this.world.blame(error, this.site.line);
    this.finish(() => this.settlers.reject(error));
  }

  /** Gives the program its promise. Until it yields, anything else that it does is a mistake. */
  handOver(): Promise<T> {
    const { world } = this;
    world.unawaited = this.site;
    queueMicrotask(() => (world.unawaited = undefined));
    return this.promise;
  }

  /** The thread has nothing left to do but wait. */
  begin(): void {
    const { clock, recorder } = this.world;
    const objection = this.settle ? undefined : objectionTo(this.site.call, this.world);
    if (objection) this.reject(objection);
    this.thread.waitingIn = this.site;
    if (this.settle) {
      clock.scheduleFirst(this.wakeUp());
      return;
    }
    this.isWaiting = true;
    recorder.record({ kind: "hold", ...this.site });
  }

  private finish(settle: () => void): void {
    if (this.settle) return;
    this.settle = settle;
    if (this.isWaiting) this.world.clock.schedule(0, this.wakeUp());
  }

  /** A clock event of its own, so that threads that wake at one instant are not mixed up. */
  private wakeUp(): () => void {
    const { world, thread } = this;
    const { cause } = world;
    return () => {
      Object.assign(world, this.caller, { thread, cause });
      thread.waitingIn = undefined;
      thread.interrupt = undefined;
      if (this.isWaiting) world.cause = world.recorder.record({ kind: "release" });
      this.settle?.();
      thread.onWake?.();
    };
  }
}
