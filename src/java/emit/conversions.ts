import type { Scope } from "../model/scope.ts";
import {
  agreed,
  BOOLEAN,
  erasedName,
  INT,
  isKnown,
  isNumeric,
  isPrimitive,
  LONG_OR_WIDER,
  NULL,
  promoted,
  SOME_NUMBER,
  type StaticType,
  unboxed,
  UNKNOWN,
  width,
} from "../model/types.ts";
import { Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { callAt, classCode, quote, type Value } from "./code.ts";

/** A cast to a primitive type. It also unboxes, and so throws on null. */
export function toPrimitive(value: Value, type: StaticType, at: Node): Value {
  const from = value.type.name;
  const isFree = from === type.name || (from === "int" && type.name === "long");
  return { code: isFree ? value.code : callAt(at, `$.to.${type.name}`, value.code), type };
}

/** What assigning a value to a variable of this type does to it. */
export function assigned(value: Value, type: StaticType, at: Node): string {
  if (!isAssignable(value.type, type)) {
    const message = `Incompatible types: ${value.type.name} cannot be converted to ${type.name}.`;
    throw new Refusal(message + adviceOn(value.type, type), at.line);
  }
  if (isPrimitive(type)) return toPrimitive(value, type, at).code;
  return type.name === "Character" && value.type.name === "int"
    ? `$.to.char(${value.code})`
    : value.code;
}

const PUBLISHERS = ["Mono", "Flux"];

/** False only where javac is sure to object. */
function isAssignable(from: StaticType, to: StaticType): boolean {
  if (isNumeric(from) && isNumeric(to)) return width(from) <= Math.max(width(to), width(INT));
  const family = (type: StaticType): string | undefined => {
    if (isNumeric(type)) return "number";
    return [...PUBLISHERS, "String", "boolean", "List"].find((name) => name === unboxed(type).name);
  };
  if (family(from) && family(to) && family(from) !== family(to)) return false;
  const holdsPublisher = ({ args }: StaticType): boolean => PUBLISHERS.includes(args[0]?.name);
  const [wanted = UNKNOWN] = to.args;
  const wantsPlain = wanted.model !== undefined || (family(wanted) && !holdsPublisher(to));
  return !(PUBLISHERS.includes(to.name) && holdsPublisher(from) && wantsPlain);
}

function adviceOn(from: StaticType, to: StaticType): string {
  if (!PUBLISHERS.includes(from.name)) return "";
  if (from.name !== to.name)
    return ` A ${from.name} is not its value: go on with an operator, or block.`;
  return ` This one holds a ${from.args[0].name}, because a lambda gave one to map. Use flatMap there.`;
}

export function truthOf(value: Value, at: Node): string {
  return assigned(value, BOOLEAN, at);
}

/** Java's string conversion. */
export function textOf({ code, type }: Value, at: Node): string {
  return code.startsWith('"') || type.name === "int" ? code : callAt(at, "$.text", code);
}

/** The type of a conditional or a switch with these branches. */
export function branchType(branches: Value[]): StaticType {
  const types = branches.map(({ type }) => type);
  const all = agreed(types.filter((type) => type !== NULL));
  if (types.includes(NULL)) return isPrimitive(all) ? UNKNOWN : all;
  if (isKnown(all) || types.length === 0 || !types.every(isNumeric)) return all;
  return types.reduce(promoted);
}

/** What the runtime is told of the arguments' types, to choose between overloads. */
export function hintsOf(args: Value[]): (string | null)[] {
  return args.map(({ type }) => {
    if (type === SOME_NUMBER || type === LONG_OR_WIDER) return type.name;
    return isKnown(type) && type.name !== "Lambda" && type !== NULL ? erasedName(type) : null;
  });
}

/** The run-time class of a type, as `Foo.class` gives it. */
export function classOf(type: StaticType, at: Node, scope: Scope): string {
  if (type.model) return classCode(type.model);
  if (type.name === "[]") return `$.describe(${quote(referenceTo(type))})`;
  return scope.unit.link(at, "classNamed", erasedName(type));
}

interface TypeReference {
  name: string;
  args?: TypeReference[];
  isVariable?: boolean;
}

/** A type with its arguments, as data for the runtime. */
export function referenceTo(type: StaticType): TypeReference {
  const name = isKnown(type) ? type.name : "Object";
  const args = type.args.length > 0 ? type.args.map(referenceTo) : undefined;
  return { name, args, isVariable: type.isVariable };
}
