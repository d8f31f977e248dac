import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Times the whole of what `npm run play` starts, and gives all that it printed. */
export function timePlay(source: string, name = "program.ts"): { millis: number; output: string } {
  const folder = mkdtempSync(path.join(tmpdir(), "fluxlab-bench-"));
  const file = path.join(folder, name);
  writeFileSync(file, source);
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ["scripts/cli.js", "play", file], {
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  const millis = performance.now() - start;
  rmSync(folder, { recursive: true });
  return { millis, output: stdout + stderr };
}
