import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import { encode, slots } from "../../src/progress/format.ts";
import type { Bench } from "../bench.ts";
import { FIRST_RESULT, SNIPPET } from "./snippet.ts";

export interface Contender {
  name: string;
  path: string;
  editor: string;
  /** For Fluxlab: the draft that its playground opens with. */
  draft?: string;
}

const TYPING_MILLIS = 100;

const FLUXLAB = { path: "/app/#/playground", editor: ".monaco-editor .view-lines" };
const CHAIN = "Flux.range(1, 5).map((n) => n * 2).filter((n) => n > 2).subscribe();\n";

export const OURS: Contender = { ...FLUXLAB, name: "Fluxlab", draft: SNIPPET };
/** The snippet alone leaves the timeline little to draw. */
export const OURS_WITH_CHAIN: Contender = {
  ...FLUXLAB,
  name: "Fluxlab, with a chain added",
  draft: CHAIN + SNIPPET,
};
export const PEERS: Contender[] = [
  { name: "playground-elements", path: "/peers/playground-elements.html", editor: ".cm-content" },
  { name: "Monaco", path: "/peers/monaco.html", editor: ".monaco-editor .view-lines" },
];

/** Times are in ms from the page's navigation. */
interface Stopwatch {
  expected: string;
  shownAt?: number;
  keyAt?: number;
}

declare const stopwatch: Stopwatch;

/** One contender, open in a browser context of its own. */
export class Visit {
  private expected = FIRST_RESULT;

  private constructor(
    readonly contender: Contender,
    readonly page: Page,
  ) {}

  static async open(bench: Bench, origin: string, contender: Contender): Promise<Visit> {
    const page = await bench.newPage();
    page.context().on("request", (request) => {
      const url = request.url();
      assert.ok(!url.startsWith("http") || url.startsWith(origin), `${url} is not on loopback`);
    });
    await page.addInitScript(installStopwatch, FIRST_RESULT);
    if (contender.draft) {
      const { key } = slots.draft({ place: "playground", language: "typescript" });
      const text = encode({ source: contender.draft, properties: "", faults: [], calls: [] });
      await page.addInitScript(
        (item) => window === top && localStorage.setItem(item.key, item.text),
        { key, text },
      );
    }
    await page.goto(origin + contender.path, { waitUntil: "commit" });
    return new Visit(contender, page);
  }

  /** How long the first result took, and when it came, in ms since 1970. */
  async firstResult(): Promise<{ millis: number; at: number }> {
    const millis = (await this.result()).shownAt!;
    return { millis, at: millis + (await this.page.evaluate(() => performance.timeOrigin)) };
  }

  /** Puts the caret at the end of the snippet's last string. */
  async startEditing(): Promise<void> {
    await this.page.locator(this.contender.editor).click();
    for (const key of ["ControlOrMeta+End", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) {
      await this.page.keyboard.press(key);
    }
  }

  /** From the last of some real key presses until its result is in the DOM and laid out. */
  async timeEdit(keys = "1"): Promise<number> {
    this.expected += keys;
    await this.page.evaluate((expected) => {
      Object.assign(stopwatch, { expected, shownAt: undefined });
    }, this.expected);
    await this.page.keyboard.type(keys, { delay: keys.length > 1 ? TYPING_MILLIS : 0 });
    // Asking the page at once would take a core from it.
    await this.page.waitForTimeout(2 * TYPING_MILLIS);
    const { shownAt, keyAt } = await this.result();
    return shownAt! - keyAt!;
  }

  private async result(): Promise<Stopwatch> {
    const polling = { polling: 250, timeout: 60_000 };
    await this.page.waitForFunction("window.stopwatch?.shownAt", null, polling);
    return this.page.evaluate(() => stopwatch);
  }
}

function installStopwatch(expected: string): void {
  if (window !== top) return;
  const stopwatch: Stopwatch = { expected };
  Object.assign(window, { stopwatch });
  addEventListener("keydown", () => (stopwatch.keyAt = performance.now()), true);
  new MutationObserver(() => {
    const log = document.querySelector("[role=log]");
    if (stopwatch.shownAt || !log?.textContent.includes(stopwatch.expected)) return;
    log.getBoundingClientRect();
    stopwatch.shownAt = performance.now();
  }).observe(document, { childList: true, subtree: true, characterData: true });
}
