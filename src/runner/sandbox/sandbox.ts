import type { Language, Program } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Supervisor } from "../worker/supervisor.ts";
import { type BundleName, bundleFor } from "./bundle-choice.ts";
import { Pool } from "./pool.ts";

export interface SandboxOptions {
  /** Abandons the run, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /**
   * For the many runs of one slider drag: those of one program that set this share a worker and
   * take turns in it. One that is abandoned before its turn is skipped.
   */
  shareWorker?: boolean;
  /** Told, from 0 to 1, how far the scenarios' loads have got. */
  onProgress?: (share: number) => void;
}

interface SharedWorker {
  key: string;
  worker: Promise<Supervisor>;
  lastTurn: Promise<unknown>;
}

class Sandbox {
  readonly pool = new Pool();
  private shared?: SharedWorker;

  async run(program: Program, scenarios: Scenario[], options: SandboxOptions): Promise<Trace[]> {
    const { signal, shareWorker } = options;
    signal?.throwIfAborted();
    const traces = shareWorker
      ? await this.runShared(program, scenarios, options)
      : await this.runAlone(program, scenarios, options);
    signal?.throwIfAborted();
    return traces;
  }

  private async runAlone(program: Program, scenarios: Scenario[], options: SandboxOptions) {
    const { signal } = options;
    const bundle = bundleFor(program, scenarios);
    const worker = await this.pool.take(bundle);
    const abandon = (): void => worker.kill();
    signal?.addEventListener("abort", abandon);
    const traces = await runAll(worker, program, scenarios, options);
    signal?.removeEventListener("abort", abandon);
    if (worker.lostBecause && !signal?.aborted) this.pool.replaceFrame();
    this.pool.restock(bundle, worker);
    return traces;
  }

  private runShared(program: Program, scenarios: Scenario[], options: SandboxOptions) {
    const shared = this.share(program, bundleFor(program, scenarios));
    const turn = shared.lastTurn.then(async () => {
      const worker = await shared.worker;
      const traces = await runAll(worker, program, scenarios, options);
      if (!worker.lostBecause) return traces;
      if (this.shared === shared) this.shared = undefined;
      this.pool.replaceFrame();
      return traces;
    });
    shared.lastTurn = turn.catch(() => (this.shared = undefined));
    return turn;
  }

  private share(program: Program, bundle: BundleName): SharedWorker {
    const key = JSON.stringify([program, bundle]);
    const earlier = this.shared;
    if (earlier?.key === key) return earlier;
    void earlier?.lastTurn.then(async () => (await earlier.worker).kill());
    this.shared = { key, worker: this.pool.take(bundle), lastTurn: Promise.resolve() };
    this.pool.restock(bundle);
    return this.shared;
  }
}

async function runAll(
  worker: Supervisor,
  program: Program,
  scenarios: Scenario[],
  { signal, onProgress }: SandboxOptions,
): Promise<Trace[]> {
  const traces: Trace[] = [];
  for (const scenario of scenarios) {
    if (signal?.aborted) break;
    const tell = (share: number) => onProgress?.((traces.length + share) / scenarios.length);
    traces.push(await worker.run(program, scenario, tell));
  }
  return traces;
}

const sandbox = new Sandbox();

/** Starts the worker that the first run most likely needs, while the page is first drawn. */
export function warmUpSandbox(language: Language): void {
  void sandbox.pool.stock(bundleFor({ language, source: "" }, []));
}

/**
 * Runs a program once for each scenario, in a clean worker that has no network and no storage.
 * Whatever the program does, it gives traces. It rejects only if abandoned, or if the runtime
 * cannot be downloaded. Calls may overlap.
 */
export function runInSandbox(
  program: Program,
  scenarios: Scenario[],
  options: SandboxOptions = {},
): Promise<Trace[]> {
  return sandbox.run(program, scenarios, options);
}
