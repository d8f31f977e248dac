import type { Draft, DraftId } from "../../progress/format.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { runDraft, scenarioOf } from "./runs.ts";

const TYPING_PAUSE_MS = 250;

export interface Job {
  id: DraftId;
  draft: Draft;
}

export interface Result extends Job {
  trace: Trace;
}

interface RunOptions {
  shareWorker?: boolean;
  /** An error is shown only after this, since half a word is no mistake. */
  pause?: Promise<unknown>;
}

/** Keeps one workbench's result in step with its draft, and runs no more often than that needs. */
export class LiveRun {
  readonly #onResult: (result: Result) => void;
  readonly #onBusy: (isBusy: boolean) => void;
  #latest?: Job;
  #timer?: ReturnType<typeof setTimeout>;
  #inFlight?: AbortController;
  #typedAt = -Infinity;

  constructor(onResult: (result: Result) => void, onBusy: (isBusy: boolean) => void) {
    this.#onResult = onResult;
    this.#onBusy = onBusy;
  }

  /** A slider runs as it moves, each time the run before it has ended. */
  follow(job: Job): void {
    const previous = this.#latest;
    if (previous?.draft === job.draft) return;
    if (previous?.id.language !== job.id.language) return this.now(job);

    this.#latest = job;
    if (wasTyped(previous.draft, job.draft)) this.#followTyping(job);
    else if (!this.#inFlight) this.now(job, { isSliding: true });
  }

  now(job: Job, { isSliding = false } = {}): void {
    this.#abandon();
    this.#latest = job;
    void this.#run(job, { shareWorker: isSliding });
  }

  stop(): void {
    this.#abandon();
    this.#latest = undefined;
  }

  /** An edit runs at once. Those that follow close behind it wait for a pause, as errors do. */
  #followTyping(job: Job): void {
    const isTypingOn = performance.now() - this.#typedAt < TYPING_PAUSE_MS;
    this.#typedAt = performance.now();
    this.#abandon();
    this.#onBusy(true);
    const pause = new Promise((resolve) => (this.#timer = setTimeout(resolve, TYPING_PAUSE_MS)));
    if (isTypingOn) void pause.then(() => this.now(job));
    else void this.#run(job, { pause });
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    this.#inFlight?.abort();
    this.#inFlight = undefined;
  }

  async #run(job: Job, { shareWorker, pause }: RunOptions): Promise<void> {
    const { signal } = (this.#inFlight = new AbortController());
    const scenarios = [scenarioOf(job.draft)];
    this.#onBusy(true);
    const [trace] = await runDraft(job.id, job.draft, scenarios, {
      signal,
      shareWorker,
    }).catch((error: unknown) => [couldNotStart(error)]);
    if (trace.error) await pause;
    if (signal.aborted) return;

    this.#inFlight = undefined;
    this.#onBusy(false);
    this.#onResult({ ...job, trace });
    if (this.#latest && this.#latest !== job) this.now(this.#latest, { isSliding: true });
  }
}

/** The other parts of a draft are set by sliders and menus. */
function wasTyped(a: Draft, b: Draft): boolean {
  const typed = ({ source, properties, calls }: Draft) =>
    JSON.stringify([source, properties, calls]);
  return typed(a) !== typed(b);
}

function couldNotStart(error: unknown): Trace {
  const message = `The simulator could not start. Check your connection and reload. (${error})`;
  return { ...emptyTrace(), outcome: "stopped", error: { message } };
}
