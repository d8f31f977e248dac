import type { AnyNode, CallExpression } from "acorn";
import { HOOKS } from "./hook-names.ts";
import type { Placed } from "./nodes.ts";

/** Methods that ignore what their callback returns. */
const IGNORES_RESULT = /^(do(On\w+|First|Finally|AfterTerminate)|subscribe|forEach|fromRunnable)$/;

/**
 * The expressions whose value is thrown away or becomes text, each with the hook that is to see
 * it. A publisher that ends up there is how the coach tells a forgotten chain from a spare one.
 */
export function valueSinks(nodes: Placed[]): [AnyNode, string][] {
  const mentions = new Map<string, number>();
  for (const { node } of nodes) {
    if (node.type === "Identifier") mentions.set(node.name, (mentions.get(node.name) ?? 0) + 1);
  }
  const sinks: [AnyNode, string][] = [];
  for (const { node } of nodes) {
    for (const value of droppedBy(node, mentions)) {
      if (isCall(value)) sinks.push([value, HOOKS.drop]);
    }
    for (const value of printedBy(node)) {
      if (isCall(value) || value.type === "Identifier") sinks.push([value, HOOKS.print]);
    }
  }
  return sinks;
}

function droppedBy(node: AnyNode, mentions: Map<string, number>): AnyNode[] {
  if (node.type === "ExpressionStatement") return [node.expression];
  if (node.type === "VariableDeclarator" && node.init && node.id.type === "Identifier") {
    return mentions.get(node.id.name) === 1 ? [node.init] : [];
  }
  if (node.type !== "CallExpression" || !IGNORES_RESULT.test(partsOf(node).method ?? "")) return [];
  return node.arguments.flatMap((given) =>
    given.type === "ArrowFunctionExpression" ? given.body : [],
  );
}

function printedBy(node: AnyNode): AnyNode[] {
  if (node.type === "TemplateLiteral") return node.expressions;
  if (node.type === "BinaryExpression" && node.operator === "+") {
    const sides = [node.left, node.right];
    return sides.some(isText) ? sides : [];
  }
  return node.type === "CallExpression" && partsOf(node).receiver === "console"
    ? node.arguments
    : [];
}

function isCall(node: AnyNode): boolean {
  return node.type === "CallExpression" || node.type === "AwaitExpression";
}

function isText(node: AnyNode): boolean {
  return node.type === "Literal" && typeof node.value === "string";
}

function partsOf({ callee }: CallExpression): { receiver?: string; method?: string } {
  if (callee.type !== "MemberExpression" || callee.property.type !== "Identifier") return {};
  const receiver = callee.object.type === "Identifier" ? callee.object.name : undefined;
  return { receiver, method: callee.property.name };
}
