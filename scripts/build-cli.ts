import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleWorker, inputsOf } from "./bundle-worker.ts";
import { standIns } from "./stand-ins.ts";

const inProject = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));

const RECIPE = [
  "scripts/build-cli.ts",
  "scripts/bundle-worker.ts",
  "scripts/stand-ins.ts",
  "tsconfig.json",
];

interface Build {
  files: [name: string, script: string][];
  inputs: string[];
}

/** Builds the command line into a folder, with a manifest that tells when it is out of date. */
export async function buildCli(folder: string): Promise<void> {
  const startedAt = Date.now();
  const builds = await Promise.all([
    buildForNode(["main", "child"]),
    buildWorker("typescript"),
    buildWorker("java"),
  ]);
  await mkdir(folder, { recursive: true });
  for (const [name, script] of builds.flatMap(({ files }) => files)) {
    await replace(path.join(folder, name), script);
  }
  const inputs = new Set([...RECIPE.map(inProject), ...builds.flatMap(({ inputs }) => inputs)]);
  const manifest = { folder, startedAt, inputs: [...inputs] };
  await replace(path.join(folder, "manifest.json"), JSON.stringify(manifest));
}

async function buildWorker(name: string): Promise<Build> {
  const { script, inputs } = await bundleWorker(inProject(`src/runner/worker/${name}.ts`));
  return { files: [[`${name}.js`, script]], inputs };
}

async function buildForNode(names: string[]): Promise<Build> {
  const { outputFiles, metafile } = await build({
    entryPoints: names.map((name) => inProject(`src/cli/${name}.ts`)),
    outdir: ".",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20",
    metafile: true,
    write: false,
    plugins: [standIns],
  });
  return {
    files: outputFiles.map((file) => [path.basename(file.path), file.text]),
    inputs: inputsOf(metafile),
  };
}

/** In one step, since another command may be reading the file. */
async function replace(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, text);
  await rename(draft, file);
}
