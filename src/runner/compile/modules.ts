import type { ImportDeclaration, Literal, Program } from "acorn";
import type MagicString from "magic-string";
import { HOOKS, MODULE_NAMES } from "./hook-names.ts";
import { InvalidProgram } from "./invalid-program.ts";

/** A program runs as a function's body, so imports become constants and `export` means nothing. */
export function removeModuleSyntax(tree: Program, edits: MagicString): void {
  const replace = (start: number, end: number, text = ";"): void => {
    const lineBreaks = edits.original.slice(start, end).replace(/[^\n]/g, "");
    edits.update(start, end, text + lineBreaks);
  };
  for (const node of tree.body) {
    if ("source" in node && node.source) checkSource(node.source);
    if (node.type === "ImportDeclaration") {
      edits.prepend(constantsFor(node));
      replace(node.start, node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      const isNamed = "id" in node.declaration && node.declaration.id;
      replace(node.start, node.declaration.start, isNamed ? ";" : ";const __default =");
      edits.appendLeft(node.end, ";");
    } else if (node.type === "ExportNamedDeclaration") {
      replace(node.start, node.declaration?.start ?? node.end);
    } else if (node.type === "ExportAllDeclaration") {
      replace(node.start, node.end);
    }
  }
}

function checkSource({ value, raw, loc }: Literal): void {
  if (MODULE_NAMES.some((name) => name === value)) return;
  throw new InvalidProgram(
    `Cannot import ${raw}: a program can import only from rxjs. ` +
      "Spring's and Reactor's names need no import.",
    loc!.start.line,
  );
}

function constantsFor({ source, specifiers }: ImportDeclaration): string {
  const constants = specifiers.map((specifier) => {
    const args: unknown[] = [source.value, specifier.loc!.start.line];
    if (specifier.type === "ImportSpecifier") {
      const { imported } = specifier;
      args.push(imported.type === "Identifier" ? imported.name : imported.value);
    }
    return `const ${specifier.local.name} = ${HOOKS.load}(...${JSON.stringify(args)});`;
  });
  return constants.join("");
}
