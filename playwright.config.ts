import { defineConfig } from "@playwright/test";
import { findChrome } from "./scripts/chrome.ts";

const port = Number(process.env.E2E_PORT ?? 4173);
const outDir = process.env.E2E_OUT_DIR ?? "dist";
const address = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: "e2e",
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: address,
    launchOptions: { executablePath: findChrome() },
    // Copying the whole site for each test would be slow. The tests of offline use allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  // A plain static host, which is all that the build may ask for.
  webServer: {
    command:
      `vite build --outDir "${outDir}" --emptyOutDir --logLevel error && ` +
      `sirv "${outDir}" --host 127.0.0.1 --port ${port} --quiet`,
    url: address,
    timeout: 300_000,
    // A port of one's own choosing may already serve a build.
    reuseExistingServer: "E2E_PORT" in process.env,
  },
});
