import type { Node } from "../syntax/node.ts";

/** The text that stands for one of the tree's children, under the comments that came before it. */
export function withComments(text: string, node: Node, tree: Node): string {
  const before = tree.children[tree.children.indexOf(node) - 1];
  const comments = tree
    .textBetween(before?.end ?? 0, node.start)
    .replace(/^;/, "")
    .trim();
  return [comments, text].filter(Boolean).join("\n");
}
