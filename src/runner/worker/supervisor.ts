import * as v from "valibot";
import type { Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";
import { type ConsoleEntry, emptyTrace, type Trace } from "../../trace/trace.ts";
import { WATCHDOG_MILLIS } from "../bounds.ts";
import type { Job, Report } from "./protocol.ts";
import { consoleEntrySchema, isTrace } from "./trace-schema.ts";

/** A started worker, as its parent holds it: a Web Worker or a process. */
export interface WorkerHandle {
  send(job: Job): void;
  kill(): void;
}

/** How a worker reaches its parent. */
export interface WorkerListener {
  onReport(report: unknown): void;
  /** It could not start, or has died. */
  onLost(cause: string): void;
}

interface Pending {
  console: ConsoleEntry[];
  resolve(trace: Trace): void;
  onProgress?(share: number): void;
}

/** Silence is counted in ticks, so that a page that stalls or sleeps does not blame the worker. */
const TICK_MILLIS = 200;
const STARTUP_MILLIS = 60_000;

const STALLED =
  `Stopped at the time limit: the program made no progress for ${WATCHDOG_MILLIS / 1000} s of ` +
  "real time. Does a loop or a recursion never end, or fill the memory?";
const SPOILT = "The program broke the simulator. Does it change JavaScript's built-in objects?";

/** Gives a worker one run at a time, trusts nothing that it says, and kills it if it stalls. */
export class Supervisor {
  /** Why the worker is gone, if it is. */
  lostBecause?: string;
  private readonly worker: WorkerHandle;
  private pending?: Pending;
  private silence = -STARTUP_MILLIS;

  constructor(start: (listener: WorkerListener) => WorkerHandle) {
    this.worker = start({
      onReport: (report) => this.receive(report),
      onLost: (cause) => this.kill(cause),
    });
  }

  rehearse(): void {
    this.worker.send({ kind: "rehearse" });
  }

  async run(
    program: Program,
    scenario: Scenario,
    onProgress?: Pending["onProgress"],
  ): Promise<Trace> {
    if (this.lostBecause) return unfinished("stopped", this.lostBecause, []);
    const watchdog = setInterval(() => {
      this.silence += TICK_MILLIS;
      if (this.silence > WATCHDOG_MILLIS) this.kill(STALLED);
    }, TICK_MILLIS);
    try {
      return await new Promise((resolve) => {
        this.pending = { console: [], resolve, onProgress };
        this.worker.send({ kind: "run", program, scenario });
      });
    } finally {
      clearInterval(watchdog);
      this.pending = undefined;
    }
  }

  /** Ends the worker. A run in progress ends too, with the console that it had sent. */
  kill(cause = "The run was abandoned.", outcome: "stopped" | "failed" = "stopped"): void {
    if (this.lostBecause) return;
    this.lostBecause = cause;
    this.worker.kill();
    this.pending?.resolve(unfinished(outcome, cause, this.pending.console));
  }

  private receive(message: unknown): void {
    this.silence = 0;
    const report = read(message);
    if (report?.kind === "heartbeat") {
      if (Number.isFinite(report.progress)) this.pending?.onProgress?.(report.progress!);
    } else if (report?.kind === "log" && v.is(consoleEntrySchema, report.entry)) {
      this.pending?.console.push({ ...report.entry, step: 0 });
    } else if (report?.kind === "trace" && isTrace(report.trace)) {
      this.pending?.resolve(report.trace);
    } else if (report?.kind === "crash" && typeof report.message === "string") {
      this.kill(`${SPOILT} (${report.message})`, "failed");
    } else {
      this.kill(SPOILT, "failed");
    }
  }
}

function read(message: unknown): Report | undefined {
  try {
    return JSON.parse(message as string);
  } catch {
    return undefined;
  }
}

function unfinished(outcome: Trace["outcome"], message: string, console: ConsoleEntry[]): Trace {
  const duration = console.at(-1)?.at ?? 0;
  return { ...emptyTrace(), outcome, error: { message }, duration, console };
}
