import { afterwards, loop } from "../../simulation/blocking.ts";

/** Logic written as a generator. At each `yield` it waits until the calls made so far return. */
export type Steps = Generator<undefined, void, undefined>;

function runSteps(steps: Steps): void {
  loop(() => !steps.next().done);
}

/**
 * Runs passes over a stage's queues, one at a time. A pass that is asked for during another,
 * by a nested call or by another thread, follows it.
 */
export class Drain {
  isRunning = false;
  private isWanted = false;
  isStopped = false;

  /** @param launch Starts the passes, on another thread if it likes. */
  constructor(
    private readonly pass: () => Steps | void,
    private readonly launch: (passes: () => void) => void = (passes) => passes(),
  ) {}

  readonly run = (): void => {
    afterwards(() => {
      this.isWanted = true;
      if (this.isRunning || this.isStopped) return;
      this.isRunning = true;
      this.launch(() => runSteps(this.passes()));
    });
  };

  /** Does `work` in place of a pass. The drain must be idle. */
  runInstead(work: Steps): void {
    this.isRunning = true;
    runSteps(this.passes(work));
  }

  /** No further pass will run. */
  stop(): void {
    this.isStopped = true;
  }

  private *passes(first?: Steps): Steps {
    if (first) yield* first;
    yield;
    while (this.isWanted && !this.isStopped) {
      this.isWanted = false;
      yield* this.pass() ?? [];
      yield;
    }
    this.isRunning = false;
  }
}
