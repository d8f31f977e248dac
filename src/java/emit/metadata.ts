import type { Variable } from "../model/class-model.ts";
import { frame, type Scope } from "../model/scope.ts";
import { argumentsOf, type Node, withoutPackage } from "../syntax/node.ts";
import { bodyOf, mark, quote } from "./code.ts";
import { referenceTo } from "./conversions.ts";
import { expression } from "./expressions.ts";

/** They speak to the compiler or to a reader, and do nothing in a run. */
const COMPILE_TIME = [
  "Override",
  "FunctionalInterface",
  "SuppressWarnings",
  "SafeVarargs",
  "Deprecated",
  "Serial",
  "Nullable",
  "NullMarked",
];

/** They speak to OpenAPI, Gson or Micrometer, and change nothing that a run shows. */
const FOR_OTHER_TOOLS = [
  "Schema",
  "Operation",
  "ApiResponse",
  "ApiResponses",
  "Tag",
  "SerializedName",
  "Expose",
  "Timed",
  "Counted",
];

/** The properties that describe any declaration to the runtime. */
export function declaration(name: string, node: Node, scope: Scope): string {
  const modifiers = node.first("modifiers")?.tokens ?? [];
  const annotations = node.annotations
    .filter(
      (annotation) =>
        ![...COMPILE_TIME, ...FOR_OTHER_TOOLS].includes(withoutPackage(annotation.name)),
    )
    .map((annotation) => annotationCode(annotation, scope));
  return `name: ${quote(name)}, line: ${node.line}, modifiers: ${quote(modifiers)}, annotations: [${annotations}]`;
}

export function variableCode({ name, type, node }: Variable, scope: Scope, more = ""): string {
  return `{${declaration(name, node, scope)}, type: ${quote(referenceTo(type))}${more}}`;
}

/** Its values are read late, when the classes that they name are defined. */
function annotationCode(annotation: Node, outer: Scope): string {
  const name = withoutPackage(annotation.name);
  const written = argumentsOf(annotation);
  const scope = outer.enterFunction(frame(false));
  const values = [...written].map(([key, node]) => `${quote(key)}: ${valueCode(node, scope)}`);
  outer.unit.link(annotation, "annotation", name, [...written.keys()]);
  const read = `() => {${bodyOf(scope, `${mark(annotation)}return {${values}};`)}}`;
  return `{name: ${quote(name)}, line: ${annotation.line}, values: ${read}}`;
}

function valueCode(node: Node, scope: Scope): string {
  if (node.kind.endsWith("annotation")) return annotationCode(node, scope);
  if (node.kind !== "element_value_array_initializer") return expression(node, scope).code;
  return `[${node.children.map((child) => valueCode(child, scope))}]`;
}
