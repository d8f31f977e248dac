import mdx from "@mdx-js/rollup";
import react from "@vitejs/plugin-react";
import remarkGfm from "remark-gfm";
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
  ],
  test: {
    include: ["{src,conformance,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
  },
});
