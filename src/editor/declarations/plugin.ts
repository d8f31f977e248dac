import type { Plugin } from "vite";
import type { ReferenceType } from "./api.ts";
import { describeApi } from "./describe.ts";
import { declarationsOf, loadRuntime, PROGRAM_OPTIONS, type Runtime } from "./generate.ts";
import { describeReference } from "./reference.ts";

/** Serves what the editor and the reference know of the runtime, generated from its own source. */
export function editorDeclarations() {
  let loaded: Runtime | undefined;
  let described: Promise<ReferenceType[]> | undefined;
  const runtime = () => (loaded ??= loadRuntime());
  const reference = () => (described ??= describeReference(runtime()));

  const modules: Record<string, () => unknown> = {
    "virtual:fluxlab/api": () => describeApi(runtime()),
    "virtual:fluxlab/reference": reference,
    "virtual:fluxlab/declarations": () => ({
      compilerOptions: PROGRAM_OPTIONS,
      files: declarationsOf(runtime()),
    }),
  };

  return {
    name: "fluxlab:editor-declarations",
    api: { reference },
    resolveId: {
      filter: { id: /^virtual:fluxlab\/(api|declarations|reference)$/ },
      handler: (id) => `\0${id}`,
    },
    async load(id) {
      const generate = id.startsWith("\0") ? modules[id.slice(1)] : undefined;
      if (!generate) return undefined;
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(await generate()))});`;
    },
  } satisfies Plugin;
}
