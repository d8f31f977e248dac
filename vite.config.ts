import mdx from "@mdx-js/rollup";
import react from "@vitejs/plugin-react";
import remarkGfm from "remark-gfm";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { workerBundles } from "./scripts/bundle-worker.ts";
import { editorDeclarations } from "./src/editor/declarations/plugin.ts";

export default defineConfig({
  // Relative asset paths let any static host serve the build from any sub-path.
  base: "./",
  plugins: [
    workerBundles(),
    editorDeclarations(),
    { enforce: "pre", ...mdx({ remarkPlugins: [remarkGfm] }) },
    react({ include: /\.(mdx|tsx)$/ }),
    VitePWA({
      // The app registers the worker itself, after its first result.
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*"],
        maximumFileSizeToCacheInBytes: 20_000_000,
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
        // An open tab keeps the files of its own release: a new one waits until every tab has closed.
        skipWaiting: false,
      },
    }),
  ],
  test: {
    include: ["{src,conformance,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
  },
});
