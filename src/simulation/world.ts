import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { NO_CAUSE } from "../trace/events.ts";
import type { Scenario } from "../trace/scenario.ts";
import { type ConsoleEntry, emptyTrace, type RunError, type Trace } from "../trace/trace.ts";
import { callingLine, compiledLineIn } from "./call-site.ts";
import { CallStack } from "./call-stack.ts";
import { Clock } from "./clock.ts";
import { describeLimit, type Limit, LIMITS } from "./limits.ts";
import { Recorder } from "./recorder.ts";
import { type BlockingCall, SimulatedThread } from "./thread.ts";

/** The simulated machine's cores, from which the thread pools take their sizes. */
export const CORES = 4;

/** What a world needs from whoever runs a program in it. */
export interface Host {
  /** The learner's line for a line of the compiled program. */
  sourceLine(compiledLine: number): number | undefined;
  /** Words an error that ends the run. */
  explain(thrown: unknown): string;
  /** Called often while the run makes progress. */
  heartbeat(): void;
  /** Told of each console line at once, so that it is not lost if the run has to be killed. */
  logged?(entry: ConsoleEntry): void;
  /** Told what share of a load's users are done, from 0 to 1. */
  progressed?(share: number): void;
}

const SIGNALS_PER_HEARTBEAT = 4096;

let running: World | undefined;

/** The world of the run in progress. */
export function world(): World {
  if (!running) throw new Error("No program is running.");
  return running;
}

/** All the state of one run. */
export class World {
  readonly trace: Trace = emptyTrace();
  readonly clock = new Clock();
  readonly recorder: Recorder = new Recorder(this);
  readonly stack: CallStack = new CallStack(this);
  readonly main: SimulatedThread = new SimulatedThread(this, "main");

  /** The thread that is running. */
  thread: SimulatedThread = this.main;
  /** The step of the event that led to what is running. */
  cause: number = NO_CAUSE;
  /** The incoming exchange on whose behalf this is running. */
  serving?: number;
  /** Whether a simulated library is running, rather than the program. */
  inLibrary = false;
  /** A blocking call that has just given the program a promise, which it must now await. */
  unawaited?: BlockingCall;
  /** Words a blocking call that nothing waited for, in a language that has no `await`. */
  explainSkippedWait?: (call: string) => string;
  /** Set by BlockHound: the error for a call that would hold a non-blocking thread. */
  objectToBlocking?: (call: string) => Error;
  /** Set by a limit or a failure. From then on nothing runs. */
  ended = false;

  private signals = 0;
  private readonly spent: Partial<Record<Limit, number>> = {};
  private readonly locals = new Map<unknown, unknown>();
  private readonly errorLines = new WeakMap<object, number>();
  private readonly generator;

  constructor(
    readonly scenario: Scenario,
    readonly host: Host,
  ) {
    this.generator = xoroshiro128plus(scenario.seed ?? 1);
    // Straight after seeding, near seeds give near numbers.
    this.generator.jump();
  }

  /** Runs `start` on the main thread, then all the work that follows from it. */
  async run(start: () => void): Promise<Trace> {
    if (running) throw new Error("One program runs at a time.");
    // oxlint-disable-next-line typescript/no-this-alias
    running = this;
    try {
      this.main.schedule(start);
      await this.clock.run(() => {
        this.host.heartbeat();
        this.spend("tasks");
        return !this.ended;
      });
    } catch (thrown) {
      this.fail(thrown);
    } finally {
      running = undefined;
    }
    return this.trace;
  }

  /** This world's one instance of something, made on first use: a pool, a server, a registry. */
  local<T>(create: (world: World) => T): T {
    if (!this.locals.has(create)) this.locals.set(create, create(this));
    return this.locals.get(create) as T;
  }

  /** A seeded number from 0 up to 1. */
  random(): number {
    return uniformFloat64(this.generator);
  }

  /** Waits for real asynchronous work, such as reading a body, while no virtual time passes. */
  afterNative<T>(work: Promise<T>, then: (result: PromiseSettledResult<T>) => void): void {
    const settled = Promise.allSettled([work]);
    this.clock.schedule(0, async () => then((await settled)[0]));
  }

  /** Counts towards a limit, and stops the run once it is passed. */
  spend(limit: Limit, amount = 1): void {
    const total = (this.spent[limit] = (this.spent[limit] ?? 0) + amount);
    if (total > LIMITS[limit].most) this.stop(describeLimit(limit));
  }

  /** Raises a limit, for work that the scenario asks for and the program cannot help. */
  grant(limit: Limit, amount: number): void {
    this.spend(limit, -amount);
  }

  /** `spend` for the hottest path. */
  spendSignal(): void {
    if (++this.signals % SIGNALS_PER_HEARTBEAT !== 0) return;
    this.host.heartbeat();
    this.spend("signals", SIGNALS_PER_HEARTBEAT);
  }

  /** The learner's line that made the current call. */
  callSite(): number | undefined {
    const compiled = callingLine();
    return compiled === undefined ? undefined : this.host.sourceLine(compiled);
  }

  /** Names the line to blame for an error that was not made in the program itself. */
  blame(error: object, line: number | undefined): void {
    if (line !== undefined) this.errorLines.set(error, line);
  }

  stop(message: string, line = this.callSite()): void {
    this.end("stopped", { message, line });
  }

  /** Ends the run with an error that nothing handled. */
  fail(thrown: unknown): void {
    const line = thrown instanceof Error ? this.lineOf(thrown) : undefined;
    this.end("failed", { message: this.host.explain(thrown), line });
  }

  end(outcome: "failed" | "stopped" | "invalid", error: RunError): void {
    if (this.ended) return;
    this.ended = true;
    Object.assign(this.trace, { outcome, error, duration: this.clock.now });
  }

  /** The learner's line that made an error, or that is to blame for it. */
  lineOf(error: Error): number | undefined {
    const compiled = compiledLineIn(error.stack);
    return compiled === undefined ? this.errorLines.get(error) : this.host.sourceLine(compiled);
  }
}
