import { ClassModel } from "../model/class-model.ts";
import { frame, Scope } from "../model/scope.ts";
import type { Unit } from "../model/unit.ts";
import { Refusal } from "../refusal.ts";
import { declaresType, type Node } from "../syntax/node.ts";
import { definition } from "./classes.ts";
import { declareTemporaries, mark } from "./code.ts";
import { declarators, statements } from "./statements.ts";

const NO_STATEMENT = ["package_declaration", "import_declaration", "method_declaration"];

export function isLooseStatement(node: Node): boolean {
  return !declaresType(node) && !NO_STATEMENT.includes(node.kind);
}

/** The scope of the loose statements, with all the program's classes declared in it. */
function declareClasses(tree: Node, unit: Unit): Scope {
  const { scope } = new ClassModel(tree, new Scope(unit), "loose");
  scope.frame = frame(true);
  for (const node of tree.children.filter(declaresType)) {
    if (scope.classes.has(node.name)) throw new Refusal(`Duplicate class ${node.name}.`, node.line);
    scope.classes.set(node.name, new ClassModel(node, scope, "top"));
  }
  return scope;
}

/** The same with the loose variables too, for one who wants only their types. */
export function looseScope(tree: Node, unit: Unit): Scope {
  const scope = declareClasses(tree, unit);
  for (const node of tree.all("local_variable_declaration")) {
    try {
      declarators(node, scope);
    } catch (thrown) {
      // What Fluxlab refuses, javac may accept.
      if (!(thrown instanceof Refusal)) throw thrown;
    }
  }
  return scope;
}

/** The whole program: its links to the libraries, its classes, then its loose statements. */
export function program(tree: Node, unit: Unit): string {
  const scope = declareClasses(tree, unit);
  refuseLooseAnnotations(tree);

  // As in JShell, methods and classes see the loose variables, so those are declared outside.
  const variables: string[] = [];
  const steps = tree.children.filter(isLooseStatement).map((node) => {
    if (node.kind !== "local_variable_declaration") return statements([node], scope);
    const assignments = declarators(node, scope);
    variables.push(...assignments.map((assignment) => `let ${assignment.split(" ", 1)} = null;`));
    return `${declareTemporaries(scope)}${mark(node)}${assignments.join(", ")};`;
  });
  const definitions = definition(scope.owner, ...scope.classes.values());
  const links = [...unit.links].map(
    ([code, { name, line }]) => `${mark({ line })}const ${name} = ${code};`,
  );
  return [
    `const $ = __java(${unit.mayHoldLongs});`,
    ...links,
    ...variables,
    definitions,
    ...unit.definitions,
    `${mark({ line: 0 })}await $.start(function* () {${steps.join("")}});`,
  ].join("");
}

function refuseLooseAnnotations(tree: Node): void {
  const members = tree.children.filter((node) => !declaresType(node));
  const annotation = members
    .flatMap((node) => node.annotations)
    .find(({ name }) => !/^(Override|SuppressWarnings|SafeVarargs)$/.test(name));
  if (!annotation) return;
  const message = `@${annotation.name} works only inside a class. Put one around it, marked @RestController, @Service or @Configuration.`;
  throw new Refusal(message, annotation.line);
}
