// Runs every file in measures/, or those whose names contain one of the arguments.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Figure, Measure } from "./bench.ts";
import { Rig } from "./rig.ts";

const folder = new URL("measures/", import.meta.url);
const filters = process.argv.slice(2);
const all = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const chosen = all.filter((name) => !filters.length || filters.some((part) => name.includes(part)));

function verdictOn({ value, goal }: Figure): string {
  if (!goal) return "";
  if ("atMost" in goal) return `${value <= goal.atMost ? "met" : "MISSED"}: at most ${goal.atMost}`;
  return `${value >= goal.atLeast ? "met" : "MISSED"}: at least ${goal.atLeast}`;
}

function row(figure: Figure): string {
  const value = figure.value.toFixed(figure.value < 2 ? 2 : figure.value < 100 ? 1 : 0);
  const cells = [figure.name.padEnd(64), value.padStart(7), figure.unit.padEnd(6)];
  return `  ${cells.join(" ")} ${verdictOn(figure)}`.trimEnd();
}

if (chosen.length === 0) {
  console.error(`No measure matches. There are: ${all.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
const rig = new Rig();
try {
  for (const name of chosen) {
    const measure: Measure = (await import(new URL(`${name}.ts`, folder).href)).default;
    console.log(`\n${name}`);
    for (const figure of await measure(rig)) console.log(row(figure));
    await rig.closeBrowser();
  }
} finally {
  await rig.close();
}
