/* A buffer of Java as the files of one package, each of which javac accepts. */
import { isLooseStatement } from "../emit/program.ts";
import type { SuppliedTypes } from "../model/unit.ts";
import { declaresType, type Node, withoutPackage } from "../syntax/node.ts";
import { withComments } from "./comments.ts";
import { BREAKER_ANNOTATION, jpaNameOf, staticImportsFor } from "./data-imports.ts";
import { FULL_NAMES } from "./imports.ts";
import { looseClass } from "./loose-class.ts";

export const PACKAGE = "playground";

export interface Sources {
  /** Each class's source, by its name. */
  classes: Map<string, string>;
  mainClass: string;
}

export function sourcesOf(tree: Node, supplied: SuppliedTypes): Sources {
  const bodies = new Map(
    tree.children.filter(declaresType).map((node) => [node.name, topLevel(node, tree)]),
  );
  const declared = new Set<string>();
  tree.walk((node) => void (declaresType(node) && declared.add(node.name)));
  const imports = importsOf(tree, declared);
  const imported = new Set(imports.map((line) => /(\w+);$/.exec(line)?.[1]));

  let mainClass = tree.children.find(
    (node) => declaresType(node) && hasMain(node.part("body")),
  )?.name;
  const isLoose = (node: Node): boolean =>
    isLooseStatement(node) || node.kind === "method_declaration";
  if (!mainClass || tree.children.some(isLoose)) {
    let name = "Playground";
    while (declared.has(name)) name += "App";
    bodies.set(name, looseClass(name, tree, mainClass ?? hasMain(tree), supplied));
    imports.push(...(tree.children.some(isLoose) ? [`import static ${PACKAGE}.${name}.*;`] : []));
    mainClass = name;
  }

  const mentioned = namesIn(tree.text);
  for (const [name, components] of Object.entries(supplied)) {
    if (!mentioned.has(name) || declared.has(name) || imported.has(name)) continue;
    const list = Object.entries(components).map(([component, type]) => `${type} ${component}`);
    bodies.set(name, `public record ${name}(${list.join(", ")}) {}`);
  }

  const file = (body: string): string => {
    const names = [...namesIn(body, true)].filter(
      (name) => !declared.has(name) && !imported.has(name) && !bodies.has(name),
    );
    const added = names
      .flatMap((name) => jpaNameOf(name, tree.text) ?? fullNameOf(name, body) ?? [])
      .map((path) => `import ${path};`);
    const kept = imports.filter(
      (line) => line.endsWith("*;") || body.includes(/(\w+);$/.exec(line)![1]),
    );
    const head = [...new Set([...kept, ...added, ...staticImportsFor(body, imported)])]
      .sort()
      .join("\n");
    return (
      [`package ${PACKAGE};`, head, withAnnotationsInFull(body, bodies)]
        .filter(Boolean)
        .join("\n\n") + "\n"
    );
  };
  return { classes: new Map([...bodies].map(([name, body]) => [name, file(body)])), mainClass };
}

function hasMain(body: Node): boolean {
  return body.all("method_declaration").some(({ name }) => name === "main");
}

/** A class with the comments before it, and without the modifiers that only JShell allows there. */
function topLevel(node: Node, tree: Node): string {
  const headEnd = node.first("modifiers")?.end ?? node.start;
  const head = tree
    .textBetween(node.start, headEnd)
    .replace(/\b(static|private|protected)\b ?(?![^(]*\))/g, "");
  return withComments((head + tree.textBetween(headEnd, node.end)).trim(), node, tree);
}

/** The capitalised words. An annotation counts only if asked for, since `@Order` is no `Order`. */
function namesIn(text: string, withAnnotations = false): Set<string> {
  const code = text.replace(/"""[^]*?"""|"(\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, "");
  return new Set(code.match(withAnnotations ? /(?<![\w.])[A-Z]\w*/g : /(?<![\w.@])[A-Z]\w*/g));
}

function fullNameOf(name: string, body: string): string | undefined {
  if (name === "CircuitBreaker" && !namesIn(body).has(name)) return BREAKER_ANNOTATION;
  return name === "Value" && /@Value\b(?!\s*\()/.test(body) ? "lombok.Value" : FULL_NAMES.get(name);
}

function withAnnotationsInFull(body: string, classes: Map<string, string>): string {
  const isBreakerBoth = namesIn(body).has("CircuitBreaker");
  const text = isBreakerBoth ? body.replace(/@CircuitBreaker\b/g, `@${BREAKER_ANNOTATION}`) : body;
  return text.replace(/@(\w+)/g, (written, name: string) =>
    classes.has(name) && FULL_NAMES.has(name) ? `@${FULL_NAMES.get(name)}` : written,
  );
}

/** The program's own classes all move into one package, so imports of them move too. */
function importsOf(tree: Node, declared: Set<string>): string[] {
  const packages = tree.all("package_declaration").map(({ children }) => children.at(-1)!.text);
  return tree.all("import_declaration").flatMap((line) => {
    const path = line.children[0].text;
    const [outer, inner] = withoutPackage(path).split(".");
    if (packages.includes(path)) return [];
    if (!declared.has(outer)) return line.text;
    const moved = line.text.replace(path, `${PACKAGE}.${withoutPackage(path)}`);
    return inner || line.first("asterisk") ? moved : [];
  });
}
