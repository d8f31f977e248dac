import { type ClassModel, type Method, takes } from "../model/class-model.ts";
import { lambdaParameters, libraryResult } from "../model/library-types.ts";
import type { Scope } from "../model/scope.ts";
import {
  agreed,
  argumentOf,
  boxed,
  erasedName,
  isKnown,
  isPrimitive,
  named,
  type StaticType,
  UNKNOWN,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { callAt, classCode, quote, selfCode, type Value } from "./code.ts";
import { hintsOf, toPrimitive } from "./conversions.ts";
import { expression } from "./expressions.ts";
import { lambda } from "./lambdas.ts";
import { importedField, memberType, qualifier, staticsOf, withInstance } from "./names.ts";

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

/** The type that a receiver is asked to have: none, which is not the same as an unknown one. */
const NO_CONTEXT = named("?none");

const IGNORES_RESULT = /^(do(On\w+|First|Finally|AfterTerminate)|subscribe|forEach|fromRunnable)$/;

export function methodCall(node: Node, scope: Scope, expected: StaticType): Value {
  const at = node.part("name");
  const written = node.part("arguments").children;
  const target = targetOf(node, written.length, scope);
  const methods = target.methods.filter((method) => takes(method, written.length));
  const args: Value[] = [];
  for (const [index, argument] of written.entries()) {
    const before = args.map(({ type }) => type);
    const wanted =
      methods.length > 0
        ? parameterType(methods, index, target.type)
        : decodedType(at.text, expected);
    const isLibraryLambda = argument.kind === "lambda_expression" && methods.length === 0;
    args.push(
      isLibraryLambda
        ? lambda(
            argument,
            scope,
            IGNORES_RESULT.test(at.text) ? named("Consumer") : UNKNOWN,
            lambdaParameters(target.type, at.text, before),
          )
        : expression(argument, scope, wanted),
    );
  }
  refuseMixedWholes(target.type, at, args);
  const waits = scope.frame.canWait && scope.unit.blocking.isCall(at.text);
  const call = invoke({ ...target, methods }, at, args, waits, scope);
  const code = waits ? `(yield ${call})` : call;
  if (methods.length === 0)
    return { code, type: resultOfLibrary(target.type, at.text, args, scope) };
  const type = agreed(methods.map(({ returns, owner }) => memberType(returns, owner, target.type)));
  // A lambda that stands for the method does not know what it must return.
  const mayBeLambda = methods[0].owner.kind === "interface" && isPrimitive(type);
  return mayBeLambda ? toPrimitive({ code, type: UNKNOWN }, type, at) : { code, type };
}

/** The code of a call. Without `args`, it passes on those of a method reference. */
export function invoke(
  target: Target,
  at: Node,
  args: Value[] | undefined,
  waits: boolean,
  scope: Scope,
): string {
  const { unit } = scope;
  const { methods, type } = target;
  const name = at.text;
  const codes = args?.map((arg, i) => argumentFor(methods, i, arg, at)) ?? ["...rest"];
  const hints = args && (methods.length !== 1 || methods[0].isVarargs) ? hintsOf(args) : undefined;
  if (target.owners)
    return callAt(at, unit.link(at, "staticSite", target.owners, name, { waits, hints }), ...codes);
  const [only] = methods;
  const isPrivate = methods.length === 1 && !only.isStatic && only.node.hasModifier("private");
  const from =
    target.from ??
    (isPrivate && only.owner.placement !== "anonymous"
      ? `${classCode(only.owner)}.prototype`
      : undefined);
  const receiver = isKnown(type) ? erasedName(type) : undefined;
  const site = {
    waits,
    hints,
    receiver,
    source: target.source,
    isOwn: type.model && true,
    isExact: from !== undefined,
  };
  return callAt(
    at,
    unit.link(at, "site", name, site),
    target.code!,
    ...(from ? [from] : []),
    ...codes,
  );
}

/** Java finds nothing where an Integer is looked for among Longs. Here the two would be one value. */
function refuseMixedWholes(receiver: StaticType, at: Node, args: Value[]): void {
  const isLookUp =
    /^contains(Key)?$/.test(at.text) ||
    (receiver.name.endsWith("Map") && /^(get|getOrDefault|remove)$/.test(at.text));
  if (args.length === 0 || receiver.model || !(isLookUp || at.text === "equals")) return;
  const held = isLookUp ? argumentOf(receiver) : receiver;
  const names = [held.name, boxed(args[0].type).name].sort();
  if (names.join() !== "Integer,Long") return;
  throw new Refusal(
    `An Integer never equals a Long, so ${at.text}() cannot match here. Give both one type.`,
    at.line,
  );
}

function argumentFor(methods: Method[], index: number, argument: Value, at: Node): string {
  const [only] = methods;
  const mayBeLambda = methods.length === 1 && only.owner.kind === "interface" && !only.isVarargs;
  const type = mayBeLambda ? only.parameters[index].type : UNKNOWN;
  return isPrimitive(type) ? toPrimitive(argument, type, at).code : argument.code;
}

function targetOf(call: Node, count: number, scope: Scope): Target {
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

export function parameterType(methods: Method[], index: number, receiver: StaticType): StaticType {
  return agreed(
    methods.map(({ parameters, isVarargs, owner }) =>
      isVarargs && index >= parameters.length - 1
        ? UNKNOWN
        : memberType(parameters[index].type, owner, receiver),
    ),
  );
}

/** What `new ParameterizedTypeReference<>() {}` must be, for a call to give what is expected. */
function decodedType(method: string, expected: StaticType): StaticType {
  const reference = (type: StaticType): StaticType => named("ParameterizedTypeReference", type);
  if (expected === NO_CONTEXT) return reference(named("Object"));
  if (method === "bodyToMono" || method === "bodyToFlux") return reference(argumentOf(expected));
  return method === "toEntity" ? reference(argumentOf(argumentOf(expected))) : UNKNOWN;
}

function resultOfLibrary(
  receiver: StaticType,
  name: string,
  args: Value[],
  scope: Scope,
): StaticType {
  const component = receiver.model?.components.find((part) => part.name === name);
  if (component) return memberType(component.type, receiver.model!, receiver);
  const supplied = receiver.model ? undefined : scope.unit.supplied[receiver.name];
  if (supplied && Object.hasOwn(supplied, name)) return named(supplied[name].replace(/<.*/, ""));
  return libraryResult(
    receiver,
    name,
    args.map(({ type }) => type),
  );
}
