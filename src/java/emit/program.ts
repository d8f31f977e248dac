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

/** The whole program: its links to the libraries, its classes, then its loose statements. */
export function program(tree: Node, unit: Unit): string {
  const loose = new ClassModel(tree, new Scope(unit), "loose");
  const { scope } = loose;
  scope.frame = frame(true);
  const classes = tree.children.filter(declaresType).map((node) => {
    if (scope.classes.has(node.name)) throw new Refusal(`Duplicate class ${node.name}.`, node.line);
    const model = new ClassModel(node, scope, "top");
    scope.classes.set(model.simpleName, model);
    return model;
  });
  refuseLooseAnnotations(tree);

  // As in JShell, methods and classes see the loose variables, so those are declared outside.
  const variables: string[] = [];
  const steps = tree.children.filter(isLooseStatement).map((node) => {
    if (node.kind !== "local_variable_declaration") return statements([node], scope);
    const assignments = declarators(node, scope);
    variables.push(...assignments.map((assignment) => `let ${assignment.split(" ", 1)} = null;`));
    return `${declareTemporaries(scope)}${mark(node)}${assignments.join(", ")};`;
  });
  const definitions = definition(loose, ...classes);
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
