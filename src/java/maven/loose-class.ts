import { isLooseStatement, looseScope } from "../emit/program.ts";
import type { Local, Scope } from "../model/scope.ts";
import { isKnown, type StaticType, UNKNOWN } from "../model/types.ts";
import { type SuppliedTypes, Unit } from "../model/unit.ts";
import { declaresType, type Node, withoutPackage } from "../syntax/node.ts";
import { withComments } from "./comments.ts";

const indented = (text: string): string => text.replace(/^(?=.)/gm, "    ");

/**
 * The class that holds a program's loose statements and methods, and starts Spring if nothing else
 * does. `main` is the class that has the program's own `main`, or true if that is a loose method.
 */
export function looseClass(
  name: string,
  tree: Node,
  main: string | boolean,
  supplied: SuppliedTypes,
): string {
  const typeOfVar = sharedVarTypes(tree, supplied);
  const fields: string[] = [];
  const steps = tree.children
    .filter(isLooseStatement)
    .map((node) => withComments(statement(node, fields, typeOfVar), node, tree));
  const methods = tree.all("method_declaration").map(asStatic);
  const ownMain = tree.all("method_declaration").find((method) => method.name === "main");
  const ownArgs = ownMain?.part("parameters").children.length ? "args" : "";

  const startsSpring = !main && !tree.text.includes("SpringApplication.run");
  if (startsSpring) steps.unshift(`SpringApplication.run(${name}.class, args);`);
  if (main) steps.push(main === true ? `start(${ownArgs});` : `${main}.main(args);`);
  const entry = `public static void main(String[] args) throws Exception {\n${indented(steps.join("\n"))}\n}`;
  const members = [fields.join("\n"), entry, ...methods].filter(Boolean).map(indented);
  const mark =
    startsSpring && !tree.text.includes("@SpringBootApplication") ? "@SpringBootApplication\n" : "";
  return `${mark}public class ${name} {\n${members.join("\n\n")}\n}`;
}

/** As in JShell, a variable with a type is a field: methods see it, and lambdas may change it. */
function statement(node: Node, fields: string[], typeOfVar: (name: string) => string): string {
  if (node.kind !== "local_variable_declaration") return node.text.replace(/\s*\n;$/, ";");

  const assignments = node.parts("declarator").map((declarator) => {
    const written = node.part("type").text;
    const type = written === "var" ? typeOfVar(declarator.name) : written;
    if (type === "var") return `var ${declarator.text};`;
    const full = type + (declarator.optional("dimensions")?.text ?? "");
    const value = declarator.optional("value");
    fields.push(`static ${full} ${declarator.name};`);
    return (
      value &&
      `${declarator.name} = ${value.kind === "array_initializer" ? `new ${full} ` : ""}${value.text};`
    );
  });
  return assignments.filter(Boolean).join("\n");
}

/** A `var` that a method or a class uses must become a field, and a field needs its type written. */
function sharedVarTypes(tree: Node, supplied: SuppliedTypes): (name: string) => string {
  const used = new Set<string>();
  for (const member of tree.children.filter(
    (node) => declaresType(node) || node.kind === "method_declaration",
  )) {
    member.walk(
      (node) => void (node.kind === "identifier" && node.role !== "name" && used.add(node.text)),
    );
  }
  let scope: Scope | undefined;
  return (name) => {
    if (!used.has(name)) return "var";
    scope ??= looseScope(tree, new Unit(tree, supplied));
    const type = (scope.findVariable(name) as Local | undefined)?.type ?? UNKNOWN;
    return isKnown(type) && type.name !== "Lambda" ? sourceOf(type) : "var";
  };
}

function sourceOf({ name, args, model }: StaticType): string {
  if (name === "[]") return `${sourceOf(args[0])}[]`;
  const written = model ? withoutPackage(name).replaceAll("$", ".") : name;
  return args.length > 0 ? `${written}<${args.map(sourceOf).join(", ")}>` : written;
}

function asStatic(method: Node): string {
  const start = (method.optional("type_parameters") ?? method.part("type")).start;
  const signature = method.textBetween(start, method.end);
  const annotations = method.annotations.map(({ text }) => `${text}\n`).join("");
  return `${annotations}static ${method.name === "main" ? signature.replace(/\bmain\b/, "start") : signature}`;
}
