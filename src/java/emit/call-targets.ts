/* Finds what a call is made on, and which of the program's methods it may mean. */
import { type ClassModel, type Method, takes } from "../model/class-model.ts";
import type { Scope } from "../model/scope.ts";
import { named, type StaticType, UNKNOWN } from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { classCode, quote, selfCode } from "./code.ts";
import { expression } from "./expressions.ts";
import { importedField, qualifier, staticsOf, withInstance } from "./names.ts";

/** The type that a receiver is asked to have: none, which is not the same as an unknown one. */
export const NO_CONTEXT = named("?none");

/** What a method is called on. */
export interface Target {
  type: StaticType;
  /** The object, or a program class's statics. A library's static method has none. */
  code?: string;
  /** The program's methods that the call can mean. */
  methods: Method[];
  /** For `super.name()`: the prototype whose method is meant. */
  from?: string;
  /** For a library's static method: the types that may have it. */
  owners?: string[];
  /** The variable that the receiver was read from, for a NullPointerException's message. */
  source?: string;
}

export function targetOf(call: Node, count: number, scope: Scope): Target {
  const at = call.part("name");
  const object = call.optional("object");
  if (!object) return unqualified(at, count, scope);
  const isOfInterface = call.children.some((child) => child.kind === "super" && child !== object);
  if (!isOfInterface) return qualified(object, at, count, scope);
  const { model } = scope.typeNamed(object.text);
  if (!model) throw new Refusal(`Cannot find the interface ${object.text}.`, at.line);
  return { ...onSelf(scope.owner, at.text), from: `${classCode(model)}.prototype` };
}

/** `count` is the number of arguments, which a method reference does not have. */
export function qualified(object: Node, at: Node, count: number | undefined, scope: Scope): Target {
  const name = at.text;
  if (object.kind === "super") {
    return { ...onSelf(scope.owner, name), from: `$.above(${classCode(scope.owner)})` };
  }
  const isCall = object.kind === "method_invocation";
  const left = isCall ? { value: expression(object, scope, NO_CONTEXT) } : qualifier(object, scope);
  if ("type" in left) return onType(left.type, at, count);
  const { code, type } = "value" in left ? left.value : importedField(left.package, scope);
  const methods = type.model?.findMethods(name) ?? [];
  if (methods.length > 0 && methods.every((method) => method.isStatic))
    return onType(type, at, count);
  const found = object.kind === "identifier" ? scope.findVariable(object.text) : undefined;
  const source =
    found && "field" in found && !found.field.isStatic
      ? `this.${object.text}`
      : found && object.text;
  return {
    type,
    code,
    methods,
    source: source ?? (object.kind === "field_access" ? object.text : undefined),
  };
}

function onType(type: StaticType, at: Node, count: number | undefined): Target {
  const { model } = type;
  if (!model) return { type, methods: [], owners: [type.name] };
  const statics = model.findMethods(at.text).filter((method) => method.isStatic);
  const fitting = statics.find((method) => count === undefined || takes(method, count));
  if (!fitting && !isEnumMethod(model, at.text)) throw noSuchMethod(at, count, model);
  const owner = fitting?.owner ?? model;
  return {
    type: UNKNOWN,
    code: staticsOf(owner, at),
    methods: statics.filter((method) => method.owner === owner),
  };
}

export function isEnumMethod({ kind }: ClassModel, name: string): boolean {
  return kind === "enum" && (name === "values" || name === "valueOf");
}

function onSelf(model: ClassModel, name: string): Target {
  return { type: model.type, code: selfCode(model), methods: model.findMethods(name) };
}

const OF_EVERY_OBJECT = ["toString", "hashCode", "equals", "getClass"];
const OF_EVERY_ENUM = ["name", "ordinal", "compareTo"];

function unqualified(at: Node, count: number, scope: Scope): Target {
  const name = at.text;
  const { imports } = scope.unit;
  for (const owner of scope.owners) {
    const methods = owner.findMethods(name);
    const fitting = methods.find((method) => takes(method, count));
    if (fitting?.isStatic || isEnumMethod(owner, name)) return onType(owner.type, at, count);
    const isEnum = owner.lineage.some(({ kind }) => kind === "enum");
    const isImplicit = OF_EVERY_OBJECT.includes(name) || (isEnum && OF_EVERY_ENUM.includes(name));
    const isAccessor = count === 0 && owner.components.some((component) => component.name === name);
    if (fitting || isImplicit || isAccessor) return onSelf(withInstance(owner, at, scope), name);
    if (methods.length > 0 && !owner.extendsLibrary) throw noSuchMethod(at, count, owner);
  }
  const imported = imports.pathOf(name)?.replace(/\.[^.]*$/, "");
  const owners = imported ? [imported] : imports.wildcards;
  const own = owners
    .map((path) => scope.findClass(path))
    .find((model) => model?.findMethods(name).length);
  if (own) return onType(own.type, at, count);
  const heirs =
    imported || scope.isStatic ? [] : scope.owners.filter((owner) => owner.extendsLibrary);
  if (heirs.length > 0) {
    const selves = heirs.map((heir) => `() => ${selfCode(heir)}`);
    return {
      type: UNKNOWN,
      code: `$.holderOf(${quote(name)}, [${selves}], ${quote(owners)})`,
      methods: [],
    };
  }
  if (owners.length === 0) throw noSuchMethod(at, count);
  return { type: owners.length === 1 ? named(owners[0]) : UNKNOWN, methods: [], owners };
}

function noSuchMethod(at: Node, count: number | undefined, owner?: ClassModel): Refusal {
  const taking = count === undefined ? "" : ` with ${count} argument${count === 1 ? "" : "s"}`;
  const where = owner?.simpleName ? ` in ${owner.simpleName}` : "";
  return new Refusal(`Cannot find the method ${at.text}()${taking}${where}.`, at.line);
}
