import { type AnyNode, type Node, type Options, parse } from "acorn";
import MagicString from "magic-string";
import { HOOKS } from "./hook-names.ts";
import { InvalidProgram } from "./invalid-program.ts";
import { removeModuleSyntax } from "./modules.ts";
import { nodesOf, type Placed } from "./nodes.ts";
import { reword } from "./syntax-error.ts";
import { valueSinks } from "./value-sinks.ts";

/** Text to put around a node. */
type Wrapper = [node: Node, before: string, after: string];

const OPTIONS: Options = {
  ecmaVersion: 2024,
  sourceType: "module",
  allowReturnOutsideFunction: true,
  allowHashBang: false,
  locations: true,
  preserveParens: true,
};

/** Checking a call nests it, so the start of a very long chain goes unchecked. */
const DEEPEST_CHECKED_CALL = 300;

/** Checks JavaScript's syntax in full, and adds the calls to the `HOOKS`. No line moves. */
export function instrument(code: string): string {
  const tree = parseFully(code);
  const nodes = nodesOf(tree);
  const wrappers = valueSinks(nodes).map(([node, hook]): Wrapper => [node, ` ${hook}(`, ")"]);
  for (const placed of nodes) {
    const problem = problemWith(placed.node);
    if (problem) throw new InvalidProgram(problem, placed.node.loc!.end.line);
    const wrapper = wrapperFor(placed);
    if (wrapper) wrappers.push(wrapper);
  }

  const edits = new MagicString(code);
  // The smallest go first, so that an outer wrapper goes around an inner one.
  wrappers.sort(([a], [b]) => a.end - a.start - (b.end - b.start));
  for (const [node, before, after] of wrappers) {
    edits.prependRight(node.start, before).appendLeft(node.end, after);
  }
  removeModuleSyntax(tree, edits);
  return edits.toString();
}

function parseFully(code: string) {
  try {
    return parse(code, OPTIONS);
  } catch (thrown) {
    throw thrown instanceof SyntaxError ? reword(thrown, code) : thrown;
  }
}

function wrapperFor({ node, depth, isInOptionalChain }: Placed): Wrapper | undefined {
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForOfStatement":
      return [node.body, `{${HOOKS.lap}(${lineOf(node)});`, "}"];
    case "AwaitExpression":
      return [node.argument, ` ${HOOKS.resume}(`, `,${lineOf(node)})`];
    case "CallExpression": {
      // A wrapper would keep `?.` from skipping the rest of its chain.
      if (isInOptionalChain || depth > DEEPEST_CHECKED_CALL) return undefined;
      if (node.callee.type !== "MemberExpression" || node.callee.computed) return undefined;
      const { object, property } = node.callee;
      if (object.type === "Super" || property.type !== "Identifier") return undefined;
      return [object, ` ${HOOKS.receiver}(`, `,"${property.name}",${lineOf(property)})`];
    }
    default:
      return undefined;
  }
}

function problemWith(node: AnyNode): string | undefined {
  if (node.type === "ImportExpression") {
    return "import() is not available. A program can import from rxjs at its top.";
  }
  if (node.type === "MetaProperty" && node.meta.name === "import") {
    return "import.meta is not available in a program.";
  }
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const { object, property } = node;
  if (object.type !== "Identifier" || property.type !== "Identifier") return undefined;
  const isClassLiteral = property.name === "class" && /^[A-Z]/.test(object.name);
  return isClassLiteral ? `TypeScript has no .class: write ${object.name} alone.` : undefined;
}

function lineOf(node: Node): number {
  return node.loc!.start.line;
}
