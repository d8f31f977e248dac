import path from "node:path";
import { build } from "esbuild";
import type { Plugin } from "vite";
import { WORKER_NAME } from "../src/runner/worker/protocol.ts";
import { standIns } from "./stand-ins.ts";

const SUFFIX = "?worker-bundle";

/** One script, and the files that it was made from. */
export interface Bundle {
  script: string;
  inputs: string[];
}

/** Bundles a worker. The browser's sandbox and the command line run the very same script. */
export async function bundleWorker(entry: string): Promise<Bundle> {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    globalName: WORKER_NAME,
    target: "es2023",
    // RxJS's modern build, which is smaller and faster than its default.
    conditions: ["es2015", "worker"],
    loader: { ".wasm": "binary" },
    // Or tree-sitter would take the command line's worker for a Node module.
    define: { process: "undefined" },
    // Libraries reach for these only where they find themselves in Node.
    external: ["node:*", "fs/promises", "module"],
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
    plugins: [standIns],
  });
  return { script: outputFiles[0].text, inputs: inputsOf(metafile) };
}

export function inputsOf(metafile: { inputs: object }): string[] {
  return Object.keys(metafile.inputs).map((input) => path.resolve(input));
}

/** Lets the app import a worker as text, since the sandbox can load nothing by its address. */
export function workerBundles(): Plugin {
  return {
    name: "worker-bundles",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(SUFFIX)) return undefined;
      const { script, inputs } = await bundleWorker(id.slice(0, -SUFFIX.length));
      for (const input of inputs) if (!input.includes("node_modules")) this.addWatchFile(input);
      return `export default ${JSON.stringify(script)};`;
    },
  };
}
