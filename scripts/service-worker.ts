import path from "node:path";
import type { Plugin } from "vite";

/** Adds `sw.js` to the build. It keeps every file of one release, and serves them offline. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "dist" }) {
      // Slow to load, and tests and the development server do without it.
      const { generateSW } = await import("workbox-build");
      const { warnings } = await generateSW({
        globDirectory: dir,
        globPatterns: ["**/*"],
        swDest: path.join(dir, "sw.js"),
        maximumFileSizeToCacheInBytes: 20_000_000,
        // Their names hold a hash, so the copies that the page has downloaded will do.
        dontCacheBustURLsMatching: /^assets\//,
        ignoreURLParametersMatching: [/./],
        inlineWorkboxRuntime: true,
        sourcemap: false,
        clientsClaim: true,
        // An open tab keeps the files of its own release: a new one waits until every tab has closed.
        skipWaiting: false,
      });
      if (warnings.length > 0) this.error(warnings.join("\n"));
    },
  };
}
