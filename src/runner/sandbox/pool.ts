import { Supervisor } from "../worker/supervisor.ts";
import type { BundleName } from "./bundle-choice.ts";
import { Frame } from "./frame.ts";

const BUNDLES: Record<BundleName, () => Promise<{ default: string }>> = {
  core: () => import("../worker/core.ts?worker-bundle"),
  typescript: () => import("../worker/typescript.ts?worker-bundle"),
  java: () => import("../worker/java.ts?worker-bundle"),
};

/** Workers are ended and started only after the page has had time to draw the last result. */
const DRAWING_MILLIS = 30;

/** Hands out workers in which no learner's program has run, and keeps one ready. */
export class Pool {
  private frame?: Frame;
  /** If it could not be had, the next `take` tries again, and says why. */
  private spare?: { name: BundleName; worker: Promise<Supervisor | undefined> };

  async take(name: BundleName): Promise<Supervisor> {
    const { spare } = this;
    if (spare?.name !== name) return this.start(name);
    this.spare = undefined;
    const worker = await spare.worker;
    return worker && !worker.lostBecause ? worker : this.start(name);
  }

  /** Starts a spare, unless there is one, and gives it. */
  async stock(name: BundleName): Promise<Supervisor | undefined> {
    if (this.spare?.name === name) return undefined;
    this.dropSpare();
    this.spare = { name, worker: this.start(name).catch(() => undefined) };
    return this.spare.worker;
  }

  /** Ends a used worker, if given one, and has a spare rehearse for the next run. */
  restock(name: BundleName, used?: Supervisor): void {
    setTimeout(async () => {
      used?.kill();
      (await this.stock(name))?.rehearse();
    }, DRAWING_MILLIS);
  }

  /** A worker that ran out of memory takes its frame's process with it, and gives no sign. */
  replaceFrame(): void {
    this.dropSpare();
    this.frame?.retire();
    this.frame = undefined;
  }

  private dropSpare(): void {
    void this.spare?.worker.then((worker) => worker?.kill());
    this.spare = undefined;
  }

  private async start(name: BundleName): Promise<Supervisor> {
    const bundle = BUNDLES[name]();
    // The frame loads while the bundle does.
    this.openFrame();
    const { default: script } = await bundle;
    return new Supervisor((listener) => this.openFrame().startWorker(name, script, listener));
  }

  private openFrame(): Frame {
    return (this.frame ??= new Frame());
  }
}
