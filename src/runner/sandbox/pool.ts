import type { Language } from "../../trace/program.ts";
import { Supervisor } from "../worker/supervisor.ts";
import { Frame } from "./frame.ts";

const BUNDLES: Record<Language, () => Promise<{ default: string }>> = {
  typescript: () => import("../worker/typescript.ts?worker-bundle"),
  java: () => import("../worker/java.ts?worker-bundle"),
};

/** A spare is started only after the page has had time to draw the last result. */
const SPARE_DELAY_MILLIS = 30;

/** Hands out workers in which no learner's program has run, and keeps one ready. */
export class Pool {
  private frame?: Frame;
  private spare?: { language: Language; worker: Supervisor };

  async take(language: Language): Promise<Supervisor> {
    const { spare } = this;
    if (spare?.language !== language || spare.worker.lostBecause) return this.start(language);
    this.spare = undefined;
    return spare.worker;
  }

  restock(language: Language): void {
    // If no spare can be had, the next `take` will say why.
    setTimeout(() => this.startSpare(language).catch(() => {}), SPARE_DELAY_MILLIS);
  }

  /** A worker that ran out of memory takes its frame's process with it, and gives no sign. */
  replaceFrame(): void {
    this.spare?.worker.kill();
    this.frame?.retire();
    this.spare = this.frame = undefined;
  }

  private async startSpare(language: Language): Promise<void> {
    const bundle = await BUNDLES[language]();
    if (this.spare?.language === language && !this.spare.worker.lostBecause) return;
    this.spare?.worker.kill();
    this.spare = { language, worker: this.supervise(language, bundle.default) };
    this.spare.worker.rehearse();
  }

  private async start(language: Language): Promise<Supervisor> {
    // The frame loads while the bundle does.
    this.frame ??= new Frame();
    return this.supervise(language, (await BUNDLES[language]()).default);
  }

  private supervise(language: Language, bundle: string): Supervisor {
    const frame = (this.frame ??= new Frame());
    return new Supervisor((listener) => frame.startWorker(language, bundle, listener));
  }
}
