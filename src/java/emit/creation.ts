import { ClassModel, takes } from "../model/class-model.ts";
import { dimensionsOf, type Scope } from "../model/scope.ts";
import {
  argumentOf,
  arrayOf,
  erasedName,
  INT,
  isKnown,
  named,
  type StaticType,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { parameterType } from "./calls.ts";
import { definition } from "./classes.ts";
import { callAt, classCode, quote, selfCode, type Value } from "./code.ts";
import { assigned, hintsOf, referenceTo } from "./conversions.ts";
import { expression } from "./expressions.ts";

export function objectCreation(node: Node, scope: Scope, expected: StaticType): Value {
  const outerNode = node.children.find(
    (child) => child.start < node.part("type").start && !child.role,
  );
  const outer = outerNode && expression(outerNode, scope);
  const type =
    outer?.type.model?.findClass(node.part("type").text)?.type ?? scope.typeOf(node.part("type"));
  if (type.name === "ParameterizedTypeReference") return typeReference(type, expected, node);
  const args = constructorArguments(node.part("arguments"), type.model, scope);
  const body = node.first("class_body");
  if (body) return anonymous(body, type, args, "null", scope);
  const { model } = type;
  if (
    model &&
    (model.kind === "interface" || model.kind === "enum" || model.node.hasModifier("abstract"))
  ) {
    throw new Refusal(`${model.simpleName} is abstract, and cannot be made with new.`, node.line);
  }
  return { code: construction(type, args, node, scope, outer?.code), type };
}

export function constructorArguments(
  list: Node | undefined,
  model: ClassModel | undefined,
  scope: Scope,
): Value[] {
  const written = list?.children ?? [];
  const fitting = model?.constructors.filter((method) => takes(method, written.length)) ?? [];
  if (model && fitting.length === 0) {
    const hasImplicit = model.kind === "record" || model.constructors.length === 0;
    if (!hasImplicit || written.length !== model.components.length) {
      const message = `${model.simpleName} has no constructor that takes ${written.length} arguments.`;
      throw new Refusal(message, list?.line ?? model.node.line);
    }
  }
  return written.map((argument, i) =>
    expression(argument, scope, parameterType(fitting, i, named("?"))),
  );
}

/** The arguments and their types, as the runtime's constructors take them. */
export function packed(args: Value[] | undefined): string {
  return args ? `[${args.map(({ code }) => code)}], ${quote(hintsOf(args))}` : "rest, []";
}

/** Without `args`, it passes on those of a constructor reference. */
export function construction(
  type: StaticType,
  args: Value[] | undefined,
  at: Node,
  scope: Scope,
  outer?: string,
): string {
  const { model } = type;
  if (!model) return callAt(at, scope.unit.link(at, "constructorOf", type.name), packed(args));
  return callAt(
    at,
    "$.create",
    classCode(model),
    packed(args),
    outer ? `{ outer: ${outer} }` : surroundings(model, scope),
  );
}

function surroundings(model: ClassModel | undefined, scope: Scope): string {
  const inner = model?.lineage.find(({ isInner }) => isInner);
  const owner = inner && scope.owners.find(({ lineage }) => lineage.includes(inner.around.owner));
  return owner ? `{ outer: ${selfCode(owner)} }` : "null";
}

/** `preset` holds what the instance has before its constructor runs. */
export function anonymous(
  body: Node,
  supertype: StaticType,
  args: Value[],
  preset: string,
  scope: Scope,
): Value {
  const model = new ClassModel(body, scope, "anonymous", [supertype]);
  const defined = `(() => {${definition(model)} return ${classCode(model)};})()`;
  const given = preset === "null" ? surroundings(supertype.model, scope) : preset;
  return { code: callAt(body, "$.create", defined, packed(args), given), type: model.type };
}

function typeReference(type: StaticType, expected: StaticType, at: Node): Value {
  const described = argumentOf(type.args.length > 0 ? type : expected);
  if (!isKnown(described)) {
    const example = "new ParameterizedTypeReference<List<String>>() {}";
    throw new Refusal(`Fluxlab cannot infer this type. Write it out, as in ${example}.`, at.line);
  }
  return {
    code: callAt(at, "$.describe", quote(referenceTo(described))),
    type: named("Class", described),
  };
}

export function arrayCreation(node: Node, scope: Scope): Value {
  const lengths = node
    .all("dimensions_expr")
    .map(({ children }) => assigned(expression(children.at(-1)!, scope), INT, node));
  const type = arrayOf(scope.typeOf(node.part("type")), lengths.length + dimensionsOf(node));
  const values = node.optional("value");
  return values
    ? arrayInitialiser(values, scope, type)
    : { code: newArray(type, lengths, node), type };
}

export function newArray(type: StaticType, lengths: string[], at: Node): string {
  return callAt(at, "$.newArray", quote(erasedName(argumentOf(type))), ...lengths);
}

export function arrayInitialiser(node: Node, scope: Scope, type: StaticType): Value {
  const element = argumentOf(type);
  const values = node.children.map((child) =>
    assigned(expression(child, scope, element), element, child),
  );
  return { code: `$.arrayOf(${quote(erasedName(element))}, [${values}])`, type };
}
