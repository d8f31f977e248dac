// Builds what the package ships. npm runs this for `npm pack` and for an install from git, but also
// after each `npm install` in the repository itself, where nothing needs building.
import { execSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import path from "node:path";

const { INIT_CWD = "", npm_command, npm_config_global } = process.env;
const isInRepository = !path.relative(".", INIT_CWD).startsWith("..");
const isOwnInstall = isInRepository && !/pack|publish|run/.test(npm_command);
const isNpmsClone = path.basename(process.cwd()).startsWith("git-clone");

if (!isOwnInstall || (npm_config_global && !isNpmsClone)) await build();
else if (npm_config_global) unlinkClone();

async function build() {
  await import("./install.js");
  // Standard output belongs to npm, which prints the name of the package file there.
  execSync("vite build --logLevel error", { stdio: ["ignore", process.stderr, process.stderr] });
  const { tsImport } = await import("tsx/esm/api");
  const { buildCli } = await tsImport("./build-cli.ts", import.meta.url);
  rmSync("lib", { recursive: true, force: true });
  await buildCli(path.resolve("lib"));
}

/**
 * For a global install from git, npm links the package's folder to its own temporary clone, unpacks
 * the package through that link, and deletes the clone. With a real folder there, the package stays.
 */
function unlinkClone() {
  const folder = path.join(execSync("npm root --global", { encoding: "utf8" }).trim(), "fluxlab");
  rmSync(folder, { force: true });
  mkdirSync(folder);
}
