import assert from "node:assert/strict";
import type { Page } from "@playwright/test";
import type { Bench, Figure } from "../bench.ts";
import { consoleText, heapOf, openPlayground, runAndTime } from "../playground.ts";

/** Five page changes, which end where they began. */
const TOUR = ["/course", "/lessons/webclient-tour", "/problems/bed-desk", "/", "/playground"];
const SETTLE_MILLIS = 1000;

export default async function longSession(bench: Bench): Promise<Figure[]> {
  const page = await openPlayground(bench);
  // One tour comes before the first reading, so that loading the pages' code is not taken for a leak.
  await work(page, 20);
  const [early, earlyData] = [await heapOf(page), await dataOf(page)];
  for (const runs of [30, ...Array<number>(7).fill(50), 100]) await work(page, runs);
  const [late, lateData] = [await heapOf(page), await dataOf(page)];
  return [
    { name: "Page's heap after 20 runs and 5 page changes", value: early / 1e6, unit: "MB" },
    { name: "Page's heap after 500 runs and 50 page changes", value: late / 1e6, unit: "MB" },
    { name: "  against the first", value: late / early, unit: "times", goal: { atMost: 1.1 } },
    {
      name: "  the same, without the engine's compiled code",
      value: lateData / earlyData,
      unit: "times",
    },
  ];
}

/** The bytes of the heap's objects. The engine goes on compiling what is used often, which is no leak. */
async function dataOf(page: Page): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  let text = "";
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (text += chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  await devtools.detach();
  const { snapshot, nodes } = JSON.parse(text);
  const fields: string[] = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  const code = snapshot.meta.node_types[type].indexOf("code");
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (nodes[node + type] !== code) bytes += nodes[node + size];
  }
  return bytes;
}

async function work(page: Page, runs: number): Promise<void> {
  for (const route of TOUR) {
    const title = await page.title();
    await page.evaluate((hash) => (location.hash = hash), route);
    await page.waitForFunction((before) => document.title !== before, title);
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  }
  await page.locator(".monaco-editor").first().waitFor();
  for (let run = 0; run < runs; run++) await runAndTime(page);
  assert.match(await consoleText(page), /stars/);
  await page.waitForTimeout(SETTLE_MILLIS);
}
