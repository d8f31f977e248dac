import { readFile } from "node:fs/promises";
import path from "node:path";
import { build } from "esbuild";

const ELEMENTS = "node_modules/playground-elements";
const TYPESCRIPT = /^\/cdn\/typescript[^/]*\/(package\.json|lib\/[\w.]+)$/;

/** Bundles and minifies the peers. The result gives the file at a path, if there is one. */
export async function buildPeers(): Promise<(pathname: string) => Promise<Uint8Array | undefined>> {
  const { outputFiles } = await build({
    entryPoints: {
      monaco: "bench/peers/monaco.ts",
      "ts.worker": "monaco-editor/languages/features/typescript/ts.worker",
      "editor.worker": "monaco-editor/editor/editor.worker",
      "playground-elements": "bench/peers/playground-elements.ts",
      "playground-typescript-worker": `./${ELEMENTS}/playground-typescript-worker.js`,
    },
    bundle: true,
    format: "esm",
    splitting: true,
    minify: true,
    // TypeScript asks for these only in Node.
    external: ["fs", "path", "os", "inspector", "source-map-support"],
    loader: { ".ttf": "file" },
    outdir: "peers",
    write: false,
    logLevel: "error",
  });
  const files = new Map(outputFiles.map((file) => [path.basename(file.path), file.contents]));
  for (const name of ["playground-service-worker.js", "playground-service-worker-proxy.html"]) {
    files.set(name, await readFile(path.join(ELEMENTS, name)));
  }
  for (const name of ["monaco", "playground-elements"]) {
    const style = files.has(`${name}.css`) ? `<link rel="stylesheet" href="${name}.css">` : "";
    const html = `<!doctype html><meta charset="utf-8">${style}
      <main style="height: 400px"></main><pre role="log"></pre>
      <script type="module" src="${name}.js"></script>`;
    files.set(`${name}.html`, Buffer.from(html));
  }

  return async (pathname) => {
    const library = TYPESCRIPT.exec(pathname)?.[1];
    if (!library) return files.get(path.basename(pathname));
    return readFile(path.join("node_modules/typescript", library)).catch(() => undefined);
  };
}
