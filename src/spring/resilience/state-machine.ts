import type { Throwable, ThrowableClass } from "../../jdk/exceptions.ts";
import { NO_TIMER } from "../../reactor/scheduling/worker.ts";
import { SimulatedThread } from "../../simulation/thread.ts";
import { type World, world } from "../../simulation/world.ts";
import type { BreakerReading, BreakerRecord, BreakerState } from "../../trace/breaker.ts";
import type { Settings } from "./config.ts";
import { SlidingWindow } from "./window.ts";

const timerThread = (current: World): SimulatedThread =>
  new SimulatedThread(current, "CircuitBreakerAutoTransitionThread");

/** Decides which calls a breaker lets through, and writes each change into the trace. */
export class StateMachine {
  state: BreakerState = "CLOSED";
  window: SlidingWindow;
  readonly listeners: ((from: BreakerState, to: BreakerState) => void)[] = [];

  readonly #record: BreakerRecord;
  #openUntil = 0;
  #trialsLeft = 0;
  #timer = NO_TIMER;

  constructor(
    name: string,
    private readonly settings: Settings,
    line: number | undefined,
  ) {
    this.window = this.#newWindow();
    this.#record = { name, line, threshold: settings.failureRate, readings: [] };
    (world().trace.breakers ??= []).push(this.#record);
    this.#read("state");
  }

  /** Whether a call may go ahead. One that may must end in `finished` or `abandoned`. */
  permits(): boolean {
    if (this.state === "OPEN" && world().clock.now >= this.#openUntil) this.moveTo("HALF_OPEN");
    if (this.state === "CLOSED" || this.state === "DISABLED") return true;
    if (this.state === "HALF_OPEN" && this.#trialsLeft > 0) {
      this.#trialsLeft--;
      return true;
    }
    this.window.rejected++;
    this.#read("rejected");
    return false;
  }

  finished(startedAt: number, error?: Throwable): void {
    const { settings, window } = this;
    if (this.state === "DISABLED" || this.state === "FORCED_OPEN") return;
    if (error && matches(error, settings.ignored, settings.isIgnored)) {
      return this.abandoned("ignored");
    }
    const recordsAll = settings.recorded.length === 0 && !settings.isRecorded;
    const hasFailed =
      error !== undefined && (recordsAll || matches(error, settings.recorded, settings.isRecorded));
    window.add(hasFailed, world().clock.now - startedAt > settings.slowCall);
    this.#read(hasFailed ? "failure" : "success");

    if (this.state === "OPEN" || window.rate("failed") < 0) return;
    const isTooMuch =
      window.rate("failed") >= settings.failureRate || window.rate("slow") >= settings.slowCallRate;
    if (isTooMuch) this.moveTo("OPEN");
    else if (this.state === "HALF_OPEN") this.moveTo("CLOSED");
  }

  /** The call is not counted, and gives its place back if it was a trial. */
  abandoned(why: "ignored" | "cancelled"): void {
    if (this.state === "HALF_OPEN") this.#trialsLeft++;
    this.#read(why);
  }

  moveTo(state: BreakerState): void {
    const { waitWhileOpen, trialCalls, leavesOpenByItself } = this.settings;
    const from = this.state;
    this.state = state;
    this.#timer.cancel();
    this.#trialsLeft = trialCalls;
    this.#openUntil = world().clock.now + waitWhileOpen;
    // An open breaker still shows the calls that opened it.
    if (state !== "OPEN") this.window = this.#newWindow();
    else if (leavesOpenByItself) {
      const thread = world().local(timerThread);
      this.#timer = thread.schedule(() => this.moveTo("HALF_OPEN"), waitWhileOpen);
    }
    this.#read("state");
    if (from !== state) for (const listener of this.listeners) listener(from, state);
  }

  #newWindow(): SlidingWindow {
    const { windowType, windowSize, minimumCalls, trialCalls } = this.settings;
    return this.state === "HALF_OPEN"
      ? new SlidingWindow("COUNT_BASED", trialCalls, minimumCalls)
      : new SlidingWindow(windowType, windowSize, minimumCalls);
  }

  #read(event: BreakerReading["event"]): void {
    const { state, window } = this;
    const current = world();
    current.spend("operations");
    const at = (current.trace.duration = current.clock.now);
    this.#record.readings.push({ at, event, state, ...window.totals, minimum: window.minimum });
  }
}

function matches(error: Throwable, types: ThrowableClass[], test?: (e: Throwable) => boolean) {
  return types.some((type) => error instanceof type) || Boolean(test?.(error));
}
