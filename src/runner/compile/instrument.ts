import { type CallExpression, type Node, parse, type Statement } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";
import { HOOKS } from "./hook-names.ts";
import { InvalidProgram } from "./invalid-program.ts";
import { removeModuleSyntax } from "./modules.ts";
import { valueSinks } from "./value-sinks.ts";
import { parsing } from "./syntax-error.ts";

/** Checking a call nests it, so the start of a very long chain goes unchecked. */
const DEEPEST_CHECKED_CALL = 300;

/** Checks JavaScript's syntax in full, and adds the calls to the `HOOKS`. No line moves. */
export function instrument(code: string): string {
  const tree = parsing(code, () =>
    parse(code, {
      ecmaVersion: 2024,
      sourceType: "module",
      allowReturnOutsideFunction: true,
      allowHashBang: false,
      locations: true,
      preserveParens: true,
    }),
  );
  const wrappers: { node: Node; before: string; after: string }[] = [];
  const wrap = (node: Node, before: string, after: string): void => {
    wrappers.push({ node, before, after });
  };
  const countLaps = (loop: Node & { body: Statement }): void => {
    wrap(loop.body, `{${HOOKS.lap}(${lineOf(loop)});`, "}");
  };

  for (const [node, hook] of valueSinks(tree)) wrap(node, ` ${hook}(`, ")");
  ancestor(tree, {
    WhileStatement: countLaps,
    DoWhileStatement: countLaps,
    ForStatement: countLaps,
    ForOfStatement: countLaps,
    AwaitExpression: (node) => wrap(node.argument, ` ${HOOKS.resume}(`, `,${lineOf(node)})`),
    CallExpression(node, _, ancestors) {
      const method = checkableMethod(node, ancestors);
      if (!method) return;
      wrap(method.receiver, ` ${HOOKS.receiver}(`, `,"${method.name}",${method.line})`);
    },
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== "Identifier" || property.type !== "Identifier") return;
      if (property.name !== "class" || !/^[A-Z]/.test(object.name)) return;
      const message = `TypeScript has no .class: write ${object.name} alone.`;
      throw new InvalidProgram(message, lineOf(property));
    },
    ImportExpression(node) {
      const message = "import() is not available. A program can import from rxjs at its top.";
      throw new InvalidProgram(message, lineOf(node));
    },
    MetaProperty(node) {
      if (node.meta.name !== "import") return;
      throw new InvalidProgram("import.meta is not available in a program.", lineOf(node));
    },
  });

  const edits = new MagicString(code);
  // The smallest go first, so that an outer wrapper goes around an inner one.
  wrappers.sort((a, b) => a.node.end - a.node.start - (b.node.end - b.node.start));
  for (const { node, before, after } of wrappers) {
    edits.prependRight(node.start, before).appendLeft(node.end, after);
  }
  removeModuleSyntax(tree, edits);
  return edits.toString();
}

function checkableMethod({ callee }: CallExpression, ancestors: Node[]) {
  if (callee.type !== "MemberExpression" || callee.computed) return undefined;
  const { object, property } = callee;
  if (object.type === "Super" || property.type !== "Identifier") return undefined;
  if (ancestors.length > DEEPEST_CHECKED_CALL) return undefined;
  // A wrapper would keep `?.` from skipping the rest of its chain.
  if (ancestors.some(({ type }) => type === "ChainExpression")) return undefined;
  return { receiver: object, name: property.name, line: lineOf(property) };
}

function lineOf(node: Node): number {
  return node.loc!.start.line;
}
