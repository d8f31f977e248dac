import type { Page } from "@playwright/test";
import type { Bench } from "./bench.ts";

/** Long enough for a spare worker to start, as it would while a person reads a result. */
export const PAUSE_MILLIS = 700;

/** The editor's type checker starts after the editor does, and keeps a core busy. */
const EDITOR_SETTLES_MILLIS = 4000;

/** The playground, with its first result shown and its editor loaded. */
export async function openPlayground(bench: Bench): Promise<Page> {
  const page = await bench.newPage();
  await page.goto(`${await bench.address()}#/playground`);
  await page.locator(".monaco-editor").first().waitFor();
  await settle(page);
  return page;
}

/** Waits out the work that follows a first result: the type checker, and the copy for offline use. */
export async function settle(page: Page): Promise<void> {
  await page.waitForTimeout(EDITOR_SETTLES_MILLIS);
  await page.waitForFunction("navigator.serviceWorker.controller", null, { timeout: 60_000 });
}

/** Opens a program, and lets the run that follows an edit go by. */
export async function openProgram(page: Page, source: string, name = "program.ts"): Promise<void> {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.getByLabel("Open file").setInputFiles(file);
  await page.waitForTimeout(PAUSE_MILLIS);
  await page.locator('.results[aria-busy="false"]').waitFor();
}

/** Milliseconds from a click on Run until the page's DOM holds the result, and it is laid out. */
export async function timeRun(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MILLIS);
  return runAndTime(page);
}

/** As `timeRun`, but at once, so that there may be no spare worker. */
export function runAndTime(page: Page): Promise<number> {
  return page.getByRole("button", { name: "Run", exact: true }).evaluate(
    (button: HTMLElement) =>
      new Promise<number>((resolve) => {
        const results = document.querySelector(".results")!;
        const observer = new MutationObserver(() => {
          if (results.ariaBusy === "true") return;
          observer.disconnect();
          results.getBoundingClientRect();
          resolve(performance.now() - start);
        });
        observer.observe(results, { attributeFilter: ["aria-busy"] });
        const start = performance.now();
        button.click();
      }),
  );
}

/** The bytes that the page's scripts hold, after a collection. */
export async function heapOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  await devtools.detach();
  return usedSize;
}

export function consoleText(page: Page): Promise<string> {
  return page.getByRole("log", { name: "Console" }).innerText();
}
