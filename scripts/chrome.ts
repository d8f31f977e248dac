import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";

const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** The browser for tests and benchmarks: `CHROME_PATH`, one on `PATH`, or Playwright's own. */
export function findChrome(): string | undefined {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return (
    [...onPath, chromium.executablePath()].find((file) => file && existsSync(file)) ?? undefined
  );
}
