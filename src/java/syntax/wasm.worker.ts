// @ts-expect-error -- The worker has no network, so its bundler puts in the bytes.
import grammar from "tree-sitter-java/tree-sitter-java.wasm";
// @ts-expect-error -- The same.
import runtime from "web-tree-sitter/web-tree-sitter.wasm";

export async function readWasm(): Promise<Uint8Array[]> {
  return [runtime, grammar];
}
