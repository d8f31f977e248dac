// JavaScript, since it runs before anything that could run TypeScript has been installed.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);

function packagesIn(lockfile) {
  const file = new URL(lockfile, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const isMissing = ([path, { version, optional }]) =>
  path !== "" && !optional && installed[path]?.version !== version;

if (Object.entries(packagesIn("package-lock.json")).some(isMissing)) {
  console.error("Installing the packages that are missing…");
  // Standard output belongs to the command that follows.
  const stdio = ["ignore", process.stderr, process.stderr];
  execSync("npm install --global=false --include=dev --no-audit --no-fund --loglevel=error", {
    cwd: root,
    stdio,
  });
}
