import type { ClassModel, Field, Method, Variable } from "../model/class-model.ts";
import { type Frame, frame, type Scope } from "../model/scope.ts";
import { argumentOf, erasedName, isPrimitive } from "../model/types.ts";
import { outsideSubset } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { bodyOf, callAt, classCode, mark, quote, selfCode } from "./code.ts";
import { assigned, referenceTo } from "./conversions.ts";
import { anonymous, constructorArguments, packed } from "./creation.ts";
import { expression } from "./expressions.ts";
import { declaration, variableCode } from "./metadata.ts";
import { isConstant } from "./names.ts";
import { statements } from "./statements.ts";

/** Defines classes with those nested in them, each after its supertypes. */
export function definition(...roots: ClassModel[]): string {
  const family = (model: ClassModel): ClassModel[] => [model, ...model.nested.flatMap(family)];
  const all = roots.flatMap(family);
  const codes = new Map(all.map((model) => [model, classDefinition(model)]));
  const ordered = new Set(all.flatMap(({ lineage }) => lineage.toReversed()));
  return [...ordered].map((model) => codes.get(model) ?? "").join("");
}

function classDefinition(model: ClassModel): string {
  const { scope, node, supertypes } = model;
  const fields = model.fields.map((field) => fieldCode(field));
  const parents = supertypes.map((type) =>
    type.model ? classCode(type.model) : scope.unit.link(node, "supertype", type.name),
  );
  const parts = [
    declaration(model.binaryName, node, scope),
    `simpleName: ${quote(model.simpleName)}, kind: ${quote(model.kind)}, placement: ${quote(model.placement)}`,
    `typeParameters: ${quote(model.typeParameters)}, supertypes: ${quote(supertypes.map(referenceTo))}`,
    `parents: [${parents}], fields: [${fields}]`,
    `initialiseStatics: ${initialiser(model, true)}, initialise: ${initialiser(model, false)}`,
    `constructors: [${constructors(model)}], methods: [${model.methods.map(methodCode)}]`,
  ];
  return `${mark(node)}const ${classCode(model)} = $.define({${parts.join(", ")}});`;
}

function fieldCode(field: Field): string {
  const { owner, name, node } = field;
  const hides = owner.lineage.slice(1).some((parent) => parent.findField(name)?.isStatic === false);
  if (hides && !field.isStatic)
    throw outsideSubset(`A field that hides another, as ${name} does,`, node);
  const constant =
    field.isStatic && isConstant(field) ? `, constant: ${initialValue(field, owner.scope)}` : "";
  const isEnumConstant = node.kind === "enum_constant";
  return variableCode(
    field,
    owner.scope,
    `, isStatic: ${field.isStatic}, isEnumConstant: ${isEnumConstant}${constant}`,
  );
}

function initialValue({ initialiser: value, type }: Field, scope: Scope): string {
  return assigned(expression(value!, scope, type), type, value!);
}

function enterMember(parent: Scope, isStatic: boolean, inner: Frame): Scope {
  return Object.assign(parent.enterFunction(inner), { isStatic });
}

/** Names an instance, and those that it belongs to. */
function selves(model: ClassModel, instance: string): string {
  const own = `const ${selfCode(model)} = ${instance};`;
  return model.isInner ? own + selves(model.around.owner, `${selfCode(model)}.outer`) : own;
}

/** Runs a class's field initialisers and initialiser blocks, in the order that they are written. */
function initialiser(model: ClassModel, isStatic: boolean): string {
  const scope = enterMember(model.scope, isStatic, frame(false));
  const holder = isStatic ? `${classCode(model)}.statics` : selfCode(model);
  const steps = model.members.flatMap((member, index) => {
    if (member.kind === (isStatic ? "static_initializer" : "block")) {
      return statements(isStatic ? member.children : [member], scope);
    }
    const fields = model.fields.filter(
      (field) => field.node === member && field.isStatic === isStatic,
    );
    return fields.map((field) => {
      const target = `${mark(member)}${holder}.$${field.name}`;
      if (member.kind === "enum_constant")
        return `${target} = ${enumConstant(member, index, scope)};`;
      return field.initialiser ? `${target} = ${initialValue(field, scope)};` : "";
    });
  });
  return `function () {${isStatic ? "" : selves(model, "this")}${bodyOf(scope, steps.join(""))}}`;
}

function enumConstant(node: Node, ordinal: number, scope: Scope): string {
  const model = scope.owner;
  const args = constructorArguments(node.optional("arguments"), model, scope);
  const preset = quote({ constantName: node.name, constantOrdinal: ordinal });
  const body = node.optional("body");
  if (body) return anonymous(body, model.type, args, preset, scope).code;
  return callAt(node, "$.create", classCode(model), packed(args), preset);
}

/** Declares parameters. Callers need not know their types: they are converted on arrival. */
function receive(parameters: Variable[], scope: Scope): { names: string[]; conversions: string } {
  const conversions: string[] = [];
  const names = parameters.map(({ name, type, node }) => {
    const code = scope.declare(name, type);
    if (isPrimitive(type)) conversions.push(`${code} = $.to.${type.name}(${code});`);
    if (node.kind !== "spread_parameter") return code;
    conversions.push(`${code} = $.varargs(${quote(erasedName(argumentOf(type)))}, ${code});`);
    return `...${code}`;
  });
  return { names, conversions: conversions.join("") };
}

function signature(name: string, node: Node, parameters: Variable[], scope: Scope): string {
  const isVarargs = parameters.at(-1)?.node.kind === "spread_parameter";
  const described = parameters.map((parameter) => variableCode(parameter, scope));
  return `${declaration(name, node, scope)}, parameters: [${described}], isVarargs: ${isVarargs}`;
}

function methodCode(method: Method): string {
  const { node, name, owner, isStatic, parameters, returns } = method;
  const head = `${signature(name, node, parameters, method.scope)}, isStatic: ${isStatic}, returns: ${quote(referenceTo(returns))}`;
  const body = node.optional("body");
  if (node.hasModifier("native")) throw outsideSubset("A native method", node);
  if (!body) return `{${head}}`;
  // A lock is not simulated, so a synchronized method must not let another thread in.
  const canWait = owner.scope.unit.blocking.isFunction(node) && !node.hasModifier("synchronized");
  const scope = enterMember(method.scope, isStatic, frame(canWait, returns));
  const { names, conversions } = receive(parameters, scope);
  const code = bodyOf(scope, statements(body.children, scope));
  return `{${head}, body: function (${names}) {${mark(node)}${isStatic ? "" : selves(owner, "this")}${conversions}${code}}}`;
}

function constructors(model: ClassModel): string[] {
  const declared = model.constructors;
  const codes = declared.map(({ node, parameters, scope }) =>
    constructorCode(node, parameters, node.part("body").children, scope),
  );
  const erased = (parameters: Variable[]): string =>
    parameters.map(({ type }) => erasedName(type)).join();
  const { components } = model;
  if (
    model.kind !== "record" ||
    declared.some(({ parameters }) => erased(parameters) === erased(components))
  )
    return codes;
  const compact = model.members.find(({ kind }) => kind === "compact_constructor_declaration");
  const body = compact?.part("body").children ?? [];
  return [
    constructorCode(compact ?? model.node.part("parameters"), components, body, model.scope, true),
    ...codes,
  ];
}

/** A function that is given a way to allocate the instance, and gives the instance back. */
function constructorCode(
  node: Node,
  parameters: Variable[],
  body: Node[],
  around: Scope,
  setsFields = false,
): string {
  const model = around.owner;
  const scope = enterMember(around, false, frame(false));
  const { names, conversions } = receive(parameters, scope);
  const call = body[0]?.kind === "explicit_constructor_invocation" ? body[0] : undefined;
  const isOwn = call?.part("constructor").kind === "this";
  const parent = model.supertypes.find((type) => type.model?.kind === "class")?.model;
  const args = call
    ? constructorArguments(call.part("arguments"), isOwn ? model : parent, scope)
    : [];
  const start = callAt(
    call ?? node,
    isOwn ? "$.runThis" : "$.runSuper",
    classCode(model),
    "allocate",
    packed(args),
  );
  const rest = statements(body.slice(call ? 1 : 0), scope);
  const self = selfCode(model);
  const stores = parameters.map(
    ({ name }, i) => `${self}.$${name} = ${names[i].replace("...", "")};`,
  );
  const code = `${selves(model, start)}${rest && `(() => {${rest}})();`}${setsFields ? stores.join("") : ""} return ${self};`;
  const run = `function (${["allocate", ...names]}) {${mark(node)}${conversions}${bodyOf(scope, code)}}`;
  return `{${signature("<init>", node, parameters, around)}, body: ${run}}`;
}
