import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { workerBundles } from "./scripts/bundle-worker.ts";
import { serviceWorker } from "./scripts/service-worker.ts";
import { courseTexts } from "./scripts/import-course.ts";
import { searchIndex } from "./scripts/search-index.ts";
import { editorDeclarations } from "./src/editor/declarations/plugin.ts";

const declarations = editorDeclarations();

export default defineConfig({
  // Relative asset paths let any static host serve the build from any sub-path.
  base: "./",
  plugins: [
    workerBundles(),
    declarations,
    searchIndex(declarations.api.reference),
    courseTexts(),
    react({ include: /\.(mdx|tsx)$/ }),
    serviceWorker(),
  ],
  test: {
    include: ["{src,conformance,scripts}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    // A run keeps its state in its own world, so test files can share the loaded runtime.
    isolate: false,
  },
});
