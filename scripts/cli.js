// Starts the command line from a cached build. JavaScript, so that nothing is compiled at a start.
import "./install.js";
import { existsSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const cache = new URL("../node_modules/.cache/cli/", import.meta.url);
const manifest = new URL("manifest.json", cache);

function isFresh() {
  if (!existsSync(manifest)) return false;
  const { folder, startedAt, inputs } = JSON.parse(readFileSync(manifest, "utf8"));
  const isUnchanged = (input) => statSync(input, { throwIfNoEntry: false })?.ctimeMs < startedAt;
  return folder === fileURLToPath(cache) && inputs.every(isUnchanged);
}

if (!isFresh()) {
  const { tsImport } = await import("tsx/esm/api");
  const { buildCli } = await tsImport("./build-cli.ts", import.meta.url);
  await buildCli(fileURLToPath(cache));
}

// npm moves to the package's folder, but file names are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("main.mjs", cache).href);
