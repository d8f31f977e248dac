import mdx from "@mdx-js/rollup";
import remarkGfm from "remark-gfm";
import { runnerImport } from "vite";

/** Makes MDX importable. A build imports it too, where React has no development runtime. */
export function courseTexts() {
  return { enforce: "pre" as const, ...mdx({ remarkPlugins: [remarkGfm], development: false }) };
}

/** Imports a module that reads the course, which only Vite can load. */
export function importCourse<Module>(path: string) {
  return runnerImport<Module>(path, { plugins: [courseTexts()] });
}
