import type { ClassModel, Field } from "../model/class-model.ts";
import { libraryResult } from "../model/library-types.ts";
import type { Scope } from "../model/scope.ts";
import {
  agreed,
  INT,
  isKnown,
  isPrimitive,
  named,
  type StaticType,
  substituted,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { callAt, classCode, selfCode, type Value } from "./code.ts";
import { expression } from "./expressions.ts";

/** What stands before a dot: a value, a type, or the start of a package's name. */
export type Qualifier = { value: Value } | { type: StaticType } | { package: Node };

/** A variable that can be assigned: `object`, if any, followed by `access`. */
export interface Place extends Value {
  object?: string;
  access?: string;
}

export function qualifier(node: Node, scope: Scope): Qualifier {
  if (node.kind === "identifier") return simpleName(node, scope);
  if (node.kind.endsWith("_type") || node.kind.endsWith("type_identifier")) {
    return { type: scope.typeOf(node) };
  }
  if (node.kind !== "field_access") return { value: expression(node, scope) };
  const left = qualifier(node.part("object"), scope);
  const member = node.part("field");
  if ("value" in left) return { value: instanceField(left.value, member, scope) };
  if ("type" in left) return staticMember(left.type, member, scope);
  return /^[A-Z]/.test(member.text) ? { type: scope.typeNamed(member.text) } : left;
}

export function variable(node: Node, scope: Scope): Place {
  const found = qualifier(node, scope);
  if ("value" in found) return found.value;
  return importedField("package" in found ? found.package : node, scope);
}

/** A name that nothing in the program declares, which only a static import can explain. */
export function importedField(node: Node, scope: Scope): Value {
  const { unit } = scope;
  const owners = unit.imports.wildcards.filter((owner) => !scope.findClass(owner));
  if (owners.length === 0) throw new Refusal(`Cannot find the variable ${node.text}.`, node.line);
  return { code: unit.link(node, "importedField", owners, node.text), type: named("?") };
}

function simpleName(node: Node, scope: Scope): Qualifier {
  const name = node.text;
  const found = scope.findVariable(name);
  if (found && "code" in found) return { value: found };
  if (found) {
    const { field, through } = found;
    return {
      value: field.isStatic
        ? staticField(field, node)
        : fieldOf(selfCode(withInstance(through, node, scope)), field, through),
    };
  }
  if (scope.findClass(name)) return { type: scope.typeNamed(name) };
  const { imports } = scope.unit;
  const [owner, member] = imports.pathOf(name)?.split(/\.(?=[^.]*$)/) ?? [];
  if (member) return staticMember(scope.typeNamed(owner), node, scope);
  const holder = imports.wildcards
    .map((path) => scope.findClass(path))
    .find((model) => model?.findField(name));
  if (holder) return staticMember(holder.type, node, scope);
  if (!/^[A-Z]/.test(name)) return { package: node };
  const isConstant = !/[a-z]/.test(name) && !owner && !/^(UUID|URI|IO|MDC)$/.test(name);
  return isConstant ? { value: importedField(node, scope) } : { type: scope.typeNamed(name) };
}

/** The class, once it is sure that code in this scope has an instance of it. */
export function withInstance(model: ClassModel, at: Node, scope: Scope): ClassModel {
  if (!scope.isStatic || model !== scope.owner) return model;
  throw new Refusal(`${at.text} is not static, and cannot be used from a static context.`, at.line);
}

function staticMember(type: StaticType, member: Node, scope: Scope): Qualifier {
  const name = member.text;
  const { model } = type;
  if (!model) {
    const path = `${type.name}.${name}`;
    if (/^[A-Z].*[a-z]/.test(name) && name !== "NaN") return { type: named(path) };
    return {
      value: {
        code: scope.unit.link(member, "library", path),
        type: libraryResult(type, name, []),
      },
    };
  }
  if (member.kind === "this") return { value: { code: selfCode(model), type: model.type } };
  const field = model.findField(name);
  if (field?.isStatic) return { value: staticField(field, member) };
  const nested = model.findClass(name);
  if (nested) return { type: nested.type };
  throw new Refusal(`${model.simpleName} has no static field ${name}.`, member.line);
}

/** Whether a static field has its value without its class being initialised. */
export function isConstant({ node, type, initialiser, owner }: Field): boolean {
  const isFinal = node.hasModifier("final") || owner.kind === "interface";
  if (!isFinal || !initialiser || !(isPrimitive(type) || type.name === "String")) return false;
  let isLiteral = true;
  initialiser.walk(({ kind }) => void (isLiteral &&= !kind.endsWith("identifier")));
  return isLiteral;
}

/** The holder of a class's static members, once the class is initialised. */
export function staticsOf(model: ClassModel, at: Node): string {
  return callAt(at, "$.statics", classCode(model));
}

function staticField(field: Field, at: Node): Place {
  const statics = isConstant(field)
    ? `${classCode(field.owner)}.statics`
    : staticsOf(field.owner, at);
  return place(statics, `.$${field.name}`, field.type);
}

function fieldOf(object: string, field: Field, through: ClassModel): Place {
  const type = field.owner === through ? field.type : substituted(field.type, new Map());
  return place(object, `.$${field.name}`, type);
}

function instanceField({ code, type }: Value, member: Node, scope: Scope): Place {
  const name = member.text;
  const object = /^self\d+$/.test(code) ? code : callAt(member, "$.nonNull", code);
  const field = type.model?.findField(name);
  if (field?.isStatic) return staticField(field, member);
  if (field) return place(object, `.$${name}`, memberType(field.type, field.owner, type));
  const isOpen = !isKnown(type) || type.isVariable;
  const candidates = isOpen
    ? scope.unit.classes.flatMap((model) => model.findField(name) ?? [])
    : [];
  if (name === "length" && (type.name === "[]" || (isOpen && candidates.length === 0))) {
    return { code: `${object}.length`, type: INT };
  }
  if (candidates.length === 0) {
    throw new Refusal(
      `Cannot find the field ${name}. If it is a method, write ${name}().`,
      member.line,
    );
  }
  const types = candidates.map((candidate) => substituted(candidate.type, new Map()));
  return place(callAt(member, "$.withField", code, `"${name}"`), `.$${name}`, agreed(types));
}

/** A member's type as seen through a receiver, whose type arguments fill it in. */
export function memberType(type: StaticType, owner: ClassModel, receiver: StaticType): StaticType {
  const args = receiver.model === owner ? receiver.args : [];
  return substituted(type, new Map(args.map((arg, i) => [owner.typeParameters[i], arg])));
}

export function place(object: string, access: string, type: StaticType): Place {
  return { code: object + access, object, access, type };
}
