// Builds what the package ships. npm runs this for `npm pack` and for an install from git, but also
// after each `npm install` in the repository itself, where nothing needs building.
import { execSync } from "node:child_process";
import { rmSync } from "node:fs";
import path from "node:path";

const { INIT_CWD = "", npm_command, npm_config_global } = process.env;
const isInRepository = !path.relative(".", INIT_CWD).startsWith("..");
const isOwnInstall = isInRepository && !npm_config_global && !/pack|publish|run/.test(npm_command);

if (!isOwnInstall) {
  await import("./install.js");
  // Standard output belongs to npm, which prints the name of the package file there.
  execSync("vite build --logLevel error", { stdio: ["ignore", process.stderr, process.stderr] });
  const { tsImport } = await import("tsx/esm/api");
  const { buildCli } = await tsImport("./build-cli.ts", import.meta.url);
  rmSync("lib", { recursive: true, force: true });
  await buildCli(path.resolve("lib"));
}
