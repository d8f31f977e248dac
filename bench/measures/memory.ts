import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Bench, Figure } from "../bench.ts";
import { consoleText, heapOf, openPlayground, openProgram } from "../playground.ts";
import { WORKLOADS } from "../workloads.ts";

const MEGABYTE = 1e6;

/** Runs a program in a process of its own, and prints the most memory that the process held. */
const PEAK_OF_A_RUN = `
  const { run } = await import("./src/runner/run.ts");
  const trace = await run({ language: "typescript", source: process.argv[1] });
  console.log(JSON.stringify([process.resourceUsage().maxRSS * 1024, trace.console[0].text]));`;

/** On Linux a process inherits its parent's peak, so a small one stands between this and the run. */
const RELAY = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: "inherit" })`;

export default async function memory(bench: Bench): Promise<Figure[]> {
  const places = {
    "Peak of a Node process": async (source: string, result: string) => peakInNode(source, result),
    "Page's heap": (source: string, result: string) => heapOfPage(bench, source, result),
  };
  const figures: Figure[] = [];
  for (const [place, bytesFor] of Object.entries(places)) {
    for (const { name, size, source, result } of WORKLOADS) {
      const tenth = await bytesFor(source(size / 10), result(size / 10));
      const whole = await bytesFor(source(size), result(size));
      figures.push(
        {
          name: `${place}, ${size.toLocaleString("en")} ${name}`,
          value: whole / MEGABYTE,
          unit: "MB",
        },
        {
          name: "  against a tenth of that",
          value: whole / tenth,
          unit: "times",
          goal: { atMost: 12 },
        },
      );
    }
  }
  return figures;
}

function peakInNode(source: string, result: string): number {
  const run = ["--import", "tsx", "--input-type=module", "--eval", PEAK_OF_A_RUN, source];
  const args = ["--eval", RELAY, "--", ...run];
  const [bytes, printed] = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
  assert.equal(printed, result);
  return bytes;
}

async function heapOfPage(bench: Bench, source: string, result: string): Promise<number> {
  const page = await openPlayground(bench);
  await openProgram(page, source);
  assert.ok((await consoleText(page)).includes(result));
  const bytes = await heapOf(page);
  await page.close();
  return bytes;
}
