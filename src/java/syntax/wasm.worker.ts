// The worker has no network, so its bundler puts the bytes in.
import * as grammar from "tree-sitter-java/tree-sitter-java.wasm";
import * as runtime from "web-tree-sitter/web-tree-sitter.wasm";

export async function readWasm(): Promise<Uint8Array[]> {
  return [runtime, grammar].map((module) => (module as { default: Uint8Array }).default);
}
