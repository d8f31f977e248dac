import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { build, preview, type PreviewServer } from "vite";
import { findChrome } from "../scripts/chrome.ts";
import type { Bench } from "./bench.ts";

/** A new window loads Chromium's own pages, which would take a core from the one that is timed. */
const WINDOW_SETTLES_MILLIS = 1500;

/** The build, its server and the browser, each started when a measure first asks for it. */
export class Rig implements Bench {
  private server?: Promise<PreviewServer>;
  private browser?: Promise<Browser>;

  async address(): Promise<string> {
    if (process.env.BENCH_ADDRESS) return process.env.BENCH_ADDRESS;
    return (await (this.server ??= serveBuild())).resolvedUrls!.local[0];
  }

  async newPage(): Promise<Page> {
    const browser = await (this.browser ??= chromium.launch({ executablePath: findChrome() }));
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    // tsx names functions through this helper, also those that a measure sends to the page.
    await page.addInitScript("globalThis.__name = (value) => value");
    await page.waitForTimeout(WINDOW_SETTLES_MILLIS);
    return page;
  }

  async closeBrowser(): Promise<void> {
    await (await this.browser)?.close();
    this.browser = undefined;
  }

  async close(): Promise<void> {
    await this.closeBrowser();
    const server = await this.server;
    await server?.close();
    if (server) await rm(server.config.build.outDir, { recursive: true });
  }
}

async function serveBuild(): Promise<PreviewServer> {
  const outDir = await mkdtemp(path.join(tmpdir(), "fluxlab-bench-"));
  const config = { logLevel: "error", build: { outDir, emptyOutDir: true } } as const;
  await build(config);
  return preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
}
