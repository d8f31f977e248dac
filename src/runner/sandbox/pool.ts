import { Supervisor } from "../worker/supervisor.ts";
import type { BundleName } from "./bundle-choice.ts";
import { Frame } from "./frame.ts";

const BUNDLES: Record<BundleName, () => Promise<{ default: string }>> = {
  core: () => import("../worker/core.ts?worker-bundle"),
  typescript: () => import("../worker/typescript.ts?worker-bundle"),
  java: () => import("../worker/java.ts?worker-bundle"),
};

/** A spare is started only after the page has had time to draw the last result. */
const SPARE_DELAY_MILLIS = 30;

/** Hands out workers in which no learner's program has run, and keeps one ready. */
export class Pool {
  private frame?: Frame;
  private spare?: { name: BundleName; worker: Supervisor };

  async take(name: BundleName): Promise<Supervisor> {
    const { spare } = this;
    if (spare?.name !== name || spare.worker.lostBecause) return this.start(name);
    this.spare = undefined;
    return spare.worker;
  }

  openFrame(): Frame {
    return (this.frame ??= new Frame());
  }

  restock(name: BundleName): void {
    // If no spare can be had, the next `take` will say why.
    setTimeout(() => this.startSpare(name).catch(() => {}), SPARE_DELAY_MILLIS);
  }

  /** A worker that ran out of memory takes its frame's process with it, and gives no sign. */
  replaceFrame(): void {
    this.spare?.worker.kill();
    this.frame?.retire();
    this.spare = this.frame = undefined;
  }

  private async startSpare(name: BundleName): Promise<void> {
    const bundle = await BUNDLES[name]();
    if (this.spare?.name === name && !this.spare.worker.lostBecause) return;
    this.spare?.worker.kill();
    this.spare = { name, worker: this.supervise(name, bundle.default) };
    this.spare.worker.rehearse();
  }

  private async start(name: BundleName): Promise<Supervisor> {
    // The frame loads while the bundle does.
    this.openFrame();
    return this.supervise(name, (await BUNDLES[name]()).default);
  }

  private supervise(name: BundleName, bundle: string): Supervisor {
    const frame = this.openFrame();
    return new Supervisor((listener) => frame.startWorker(name, bundle, listener));
  }
}
