import type { AnyNode, CallExpression, Program, VariableDeclarator } from "acorn";
import { simple } from "acorn-walk";
import { HOOKS } from "./hook-names.ts";

/** Methods that ignore what their callback returns. */
const IGNORES_RESULT =
  /^(doOn\w+|doFirst|doFinally|doAfterTerminate|subscribe|forEach|fromRunnable)$/;

/**
 * The expressions whose value is thrown away or becomes text, each with the hook that is to see
 * it. A publisher that ends up there is how the coach tells a forgotten chain from a spare one.
 */
export function valueSinks(tree: Program): [AnyNode, string][] {
  const sinks: [AnyNode, string][] = [];
  const drop = (node: AnyNode): void => {
    if (isCall(node)) sinks.push([node, HOOKS.drop]);
  };
  const print = (node: AnyNode): void => {
    if (isCall(node) || node.type === "Identifier") sinks.push([node, HOOKS.print]);
  };
  const declarators: VariableDeclarator[] = [];
  const namesRead = new Set<string>();

  simple(tree, {
    ExpressionStatement: ({ expression }) => drop(expression),
    VariableDeclarator: (node) => declarators.push(node),
    Identifier: ({ name }) => namesRead.add(name),
    TemplateLiteral: ({ expressions }) => expressions.forEach(print),
    BinaryExpression({ operator, left, right }) {
      const joinsText = operator === "+" && [left, right].some(isText);
      if (joinsText) [left, right].forEach(print);
    },
    CallExpression(call) {
      const { receiver, method = "" } = partsOf(call);
      if (receiver === "console") call.arguments.forEach(print);
      if (!IGNORES_RESULT.test(method)) return;
      for (const argument of call.arguments) {
        if (argument.type === "ArrowFunctionExpression") drop(argument.body);
      }
    },
  });
  for (const { id, init } of declarators) {
    if (init && id.type === "Identifier" && !namesRead.has(id.name)) drop(init);
  }
  return sinks;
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
