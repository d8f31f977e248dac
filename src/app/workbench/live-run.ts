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

/** Keeps one workbench's result in step with its draft, and runs no more often than that needs. */
export class LiveRun {
  readonly #onResult: (result: Result) => void;
  readonly #onBusy: (isBusy: boolean) => void;
  #latest?: Job;
  #timer?: ReturnType<typeof setTimeout>;
  #inFlight?: AbortController;

  constructor(onResult: (result: Result) => void, onBusy: (isBusy: boolean) => void) {
    this.#onResult = onResult;
    this.#onBusy = onBusy;
  }

  /** Typing runs after a pause. A slider runs as it moves, each time the run before it has ended. */
  follow(job: Job): void {
    const previous = this.#latest;
    if (previous?.draft === job.draft) return;
    if (previous?.id.language !== job.id.language) return this.now(job);

    this.#latest = job;
    if (wasTyped(previous.draft, job.draft)) {
      this.#abandon();
      this.#onBusy(true);
      this.#timer = setTimeout(() => this.now(job), TYPING_PAUSE_MS);
    } else if (!this.#inFlight) {
      this.now(job, { isSliding: true });
    }
  }

  now(job: Job, { isSliding = false } = {}): void {
    this.#abandon();
    this.#latest = job;
    void this.#run(job, isSliding);
  }

  stop(): void {
    this.#abandon();
    this.#latest = undefined;
  }

  #abandon(): void {
    clearTimeout(this.#timer);
    this.#inFlight?.abort();
    this.#inFlight = undefined;
  }

  async #run(job: Job, shareWorker: boolean): Promise<void> {
    const { signal } = (this.#inFlight = new AbortController());
    const scenarios = [scenarioOf(job.draft)];
    this.#onBusy(true);
    const [trace] = await runDraft(job.id, job.draft, scenarios, {
      signal,
      shareWorker,
    }).catch((error: unknown) => [couldNotStart(error)]);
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
