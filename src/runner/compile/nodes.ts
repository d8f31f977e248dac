import type { AnyNode } from "acorn";

/** A node of the syntax tree, and where it stands. */
export interface Placed {
  node: AnyNode;
  depth: number;
  isInOptionalChain: boolean;
}

/** Every node of a tree. A long chain is a deep tree, so this does not recurse. */
export function nodesOf(root: AnyNode): Placed[] {
  const all: Placed[] = [{ node: root, depth: 0, isInOptionalChain: false }];
  for (const { node, depth, isInOptionalChain: wasInChain } of all) {
    const isInOptionalChain = wasInChain || node.type === "ChainExpression";
    for (const part of Object.values(node)) {
      for (const child of Array.isArray(part) ? part : [part]) {
        if (child?.type) all.push({ node: child, depth: depth + 1, isInOptionalChain });
      }
    }
  }
  return all;
}
