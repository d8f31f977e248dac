import grammar from "tree-sitter-java/tree-sitter-java.wasm?url";
import runtime from "web-tree-sitter/web-tree-sitter.wasm?url";

export function readWasm(): Promise<Uint8Array[]> {
  const read = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
  return Promise.all([runtime, grammar].map(read));
}
