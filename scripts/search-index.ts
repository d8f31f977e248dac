import type { Plugin } from "vite";
import type { ReferenceType } from "../src/editor/declarations/api.ts";
import { importCourse } from "./import-course.ts";

const ID = "virtual:fluxlab/search-index";

type Builder = typeof import("../src/app/search/build-index.ts");

/** Indexes the course and the reference at build time. */
export function searchIndex(reference: () => Promise<ReferenceType[]>): Plugin {
  return {
    name: "fluxlab:search-index",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { module, dependencies } = await importCourse<Builder>(
        "./src/app/search/build-index.ts",
      );
      for (const file of dependencies) this.addWatchFile(file);
      return `export default ${JSON.stringify(module.buildIndex(await reference()))};`;
    },
  };
}
