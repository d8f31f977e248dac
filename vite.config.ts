import mdx from "@mdx-js/rollup";
import react from "@vitejs/plugin-react";
import remarkGfm from "remark-gfm";
import { defineConfig } from "vitest/config";
import { workerBundles } from "./scripts/bundle-worker.ts";
import { serviceWorker } from "./scripts/service-worker.ts";
import { searchIndex } from "./scripts/search-index.ts";
import { editorDeclarations } from "./src/editor/declarations/plugin.ts";

const texts = () => ({ enforce: "pre" as const, ...mdx({ remarkPlugins: [remarkGfm] }) });
const declarations = editorDeclarations();

export default defineConfig({
  // Relative asset paths let any static host serve the build from any sub-path.
  base: "./",
  plugins: [
    workerBundles(),
    declarations,
    searchIndex(declarations.api.reference, texts),
    texts(),
    react({ include: /\.(mdx|tsx)$/ }),
    serviceWorker(),
  ],
  test: {
    include: ["{src,conformance,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
  },
});
