import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** Tree-sitter's runtime and the Java grammar. `#java-wasm` picks the way to them for a platform. */
export function readWasm(): Promise<Uint8Array[]> {
  const { resolve } = createRequire(import.meta.url);
  const files = ["web-tree-sitter/web-tree-sitter.wasm", "tree-sitter-java/tree-sitter-java.wasm"];
  return Promise.all(files.map((file) => readFile(resolve(file))));
}
