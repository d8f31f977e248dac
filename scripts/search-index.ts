import { runnerImport, type Plugin, type PluginOption } from "vite";
import type { ReferenceType } from "../src/editor/declarations/api.ts";

const ID = "virtual:fluxlab/search-index";

/** Indexes the course and the reference at build time. `mdx` makes the plugin that reads texts. */
export function searchIndex(
  reference: () => Promise<ReferenceType[]>,
  mdx: () => PluginOption,
): Plugin {
  return {
    name: "fluxlab:search-index",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { module, dependencies } = await runnerImport<
        typeof import("../src/app/search/build-index.ts")
      >("./src/app/search/build-index.ts", { plugins: [mdx()] });
      for (const file of dependencies) this.addWatchFile(file);
      return `export default ${JSON.stringify(module.buildIndex(await reference()))};`;
    },
  };
}
