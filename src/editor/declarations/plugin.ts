import type { Plugin } from "vite";
import { describeApi } from "./describe.ts";
import { declarationsOf, loadRuntime, PROGRAM_OPTIONS, type Runtime } from "./generate.ts";

const MODULES: Record<string, (runtime: Runtime) => unknown> = {
  "virtual:fluxlab/api": describeApi,
  "virtual:fluxlab/declarations": (runtime) => ({
    compilerOptions: PROGRAM_OPTIONS,
    files: declarationsOf(runtime),
  }),
};

/** Serves what the editor knows of the runtime, generated from the runtime's own source. */
export function editorDeclarations(): Plugin {
  let runtime: Runtime | undefined;
  return {
    name: "fluxlab:editor-declarations",
    resolveId: {
      filter: { id: /^virtual:fluxlab\/(api|declarations)$/ },
      handler: (id) => `\0${id}`,
    },
    load(id) {
      const generate = id.startsWith("\0") ? MODULES[id.slice(1)] : undefined;
      if (!generate) return undefined;
      runtime ??= loadRuntime();
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(generate(runtime)))});`;
    },
  };
}
