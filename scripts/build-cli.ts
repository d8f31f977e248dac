import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { type Bundle, bundleWorker, inputsOf } from "./bundle-worker.ts";

const inProject = (file: string): string => fileURLToPath(new URL(`../${file}`, import.meta.url));

const RECIPE = [
  "scripts/build-cli.ts",
  "scripts/bundle-worker.ts",
  "scripts/stand-ins.ts",
  "tsconfig.json",
];

/** Builds the command line into a folder, with a manifest that tells when it is out of date. */
export async function buildCli(folder: string): Promise<void> {
  const startedAt = Date.now();
  const outputs = {
    "main.mjs": bundleForNode(inProject("src/cli/main.ts")),
    "child.mjs": bundleForNode(inProject("src/cli/child.ts")),
    "typescript.js": bundleWorker(inProject("src/runner/worker/typescript.ts")),
    "java.js": bundleWorker(inProject("src/runner/worker/java.ts")),
  };
  const bundles = await Promise.all(Object.values(outputs));
  await mkdir(folder, { recursive: true });
  for (const [index, name] of Object.keys(outputs).entries()) {
    await replace(path.join(folder, name), bundles[index].script);
  }
  const inputs = new Set([...RECIPE.map(inProject), ...bundles.flatMap(({ inputs }) => inputs)]);
  const manifest = { folder, startedAt, inputs: [...inputs] };
  await replace(path.join(folder, "manifest.json"), JSON.stringify(manifest));
}

async function bundleForNode(entry: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    platform: "node",
    mainFields: ["module", "main"],
    target: "node20",
    metafile: true,
    write: false,
  });
  return { script: outputFiles[0].text, inputs: inputsOf(metafile) };
}

/** In one step, since another command may be reading the file. */
async function replace(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, text);
  await rename(draft, file);
}
