import type { Timer } from "./clock.ts";
import type { World } from "./world.ts";

/** A blocking call that a program made, such as `block()`. */
export interface BlockingCall {
  call: string;
  line?: number;
}

/** A simulated thread. It runs one task at a time, and none while a callback holds it. */
export class SimulatedThread {
  /** The call in which this thread now waits for the clock. */
  waitingIn?: BlockingCall;
  /** Ends that wait early, if it is of a kind that can be interrupted. */
  interrupt?: () => void;
  /** Called as a blocking call on this thread returns. */
  onWake?: () => void;
  /** Told when a callback begins to hold it, and when that ends. */
  onHeld?: (isHeld: boolean) => void;
  isVirtual = false;
  private holds = 0;
  private readonly backlog = new Set<() => void>();
  private index?: number;

  constructor(
    private readonly world: World,
    readonly name: string,
    readonly nonBlocking = false,
  ) {}

  /** Its index in the trace, which lists only the threads that did something. */
  get id(): number {
    const { name, nonBlocking } = this;
    return (this.index ??= this.world.trace.threads.push({ name, nonBlocking }) - 1);
  }

  get isHeld(): boolean {
    return this.holds > 0;
  }

  /**
   * For the callback that holds this thread, after its last line: waits out the blocking work
   * that it began and did not await. Nothing ran past that work, so it is no mistake.
   */
  async finishBlocking(): Promise<void> {
    while (this.waitingIn || this.holds > 1) {
      await new Promise<void>((woken) => {
        this.onWake = () => this.world.clock.scheduleFirst(this.bind(woken));
      });
      this.onWake = undefined;
    }
  }

  /** Runs a task on this thread after `delay` ms, or as soon after as the thread is free. */
  schedule(task: () => void, delay = 0): Timer {
    const { world, backlog } = this;
    const due = world.clock.now + delay;
    const run = this.bind(() => {
      const waited = world.clock.now - due;
      if (waited > 0) world.cause = world.recorder.record({ kind: "late", waited });
      task();
    });
    const timer = world.clock.schedule(delay, () => {
      if (this.isHeld || backlog.size > 0) backlog.add(run);
      else run();
    });
    return {
      cancel() {
        timer.cancel();
        backlog.delete(run);
      },
    };
  }

  /** Wraps an action so that the clock can run it on this thread, caused by what happens now. */
  bind(action: () => void): () => void {
    const { world } = this;
    const { cause, serving } = world;
    return () => {
      world.thread = this;
      world.cause = cause;
      world.serving = serving;
      world.inLibrary = false;
      world.stack.resume(action);
    };
  }

  hold(): void {
    if (this.holds++ === 0) this.onHeld?.(true);
  }

  release(): void {
    if (--this.holds === 0) this.onHeld?.(false);
    this.catchUp();
  }

  private catchUp(): void {
    if (this.isHeld || this.backlog.size === 0) return;
    this.world.clock.schedule(0, () => {
      const [oldest] = this.backlog;
      if (!oldest || this.isHeld) return;
      this.backlog.delete(oldest);
      oldest();
      this.catchUp();
    });
  }
}
