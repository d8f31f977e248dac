import type { ClassModel } from "./class-model.ts";

/**
 * What is known of a type while translating. Much of a library's typing is not, and then the
 * values decide at run time.
 */
export interface StaticType {
  /** Without its package. An array is `[]`, with its element as the argument. */
  name: string;
  args: StaticType[];
  /** Set for the program's own classes. */
  model?: ClassModel;
  isVariable?: boolean;
}

export function named(name: string, ...args: StaticType[]): StaticType {
  return { name, args };
}

export const UNKNOWN = named("?");
/** The result of arithmetic on an unknown operand: some primitive number. */
export const SOME_NUMBER = named("?number");
/** The same where the other operand is a long. */
export const LONG_OR_WIDER = named("?long");
export const NULL = named("null");
export const VOID = named("void");
export const BOOLEAN = named("boolean");
export const CHAR = named("char");
export const INT = named("int");
export const LONG = named("long");
export const FLOAT = named("float");
export const DOUBLE = named("double");
export const STRING = named("String");

const BOXES = new Map([
  ["boolean", "Boolean"],
  ["byte", "Byte"],
  ["short", "Short"],
  ["char", "Character"],
  ["int", "Integer"],
  ["long", "Long"],
  ["float", "Float"],
  ["double", "Double"],
]);
const PRIMITIVES = new Map([...BOXES].map(([primitive, box]) => [box, primitive]));
const WIDENING = ["byte", "short", "char", "int", "long", "float", "double"];

export function isKnown(type: StaticType): boolean {
  return !type.name.startsWith("?");
}

export function isPrimitive(type: StaticType): boolean {
  return BOXES.has(type.name);
}

export function boxed(type: StaticType): StaticType {
  if (!isKnown(type) || type === NULL) return UNKNOWN;
  return isPrimitive(type) ? named(BOXES.get(type.name)!) : type;
}

export function unboxed(type: StaticType): StaticType {
  const primitive = type.model ? undefined : PRIMITIVES.get(type.name);
  return primitive ? named(primitive) : type;
}

/** Its place among the numbers from byte to double, or -1. */
export function width(type: StaticType): number {
  return WIDENING.indexOf(unboxed(type).name);
}

export function isNumeric(type: StaticType): boolean {
  return width(type) >= 0;
}

/** Java's binary numeric promotion, as far as the operands are known. */
export function promoted(a: StaticType, b: StaticType): StaticType {
  const widest = Math.max(width(a), width(b), width(INT));
  if ((isNumeric(a) && isNumeric(b)) || widest === width(DOUBLE)) return named(WIDENING[widest]);
  const isLong = widest === width(LONG) || a === LONG_OR_WIDER || b === LONG_OR_WIDER;
  return isLong ? LONG_OR_WIDER : SOME_NUMBER;
}

export function arrayOf(element: StaticType, dimensions = 1): StaticType {
  return dimensions === 0 ? element : arrayOf(named("[]", element), dimensions - 1);
}

export function argumentOf(type: StaticType, index = 0): StaticType {
  return type.args[index] ?? UNKNOWN;
}

/** The type that they all are, if there is one. */
export function agreed(types: StaticType[]): StaticType {
  const [first = UNKNOWN] = types;
  if (!types.every((type) => type.name === first.name)) return UNKNOWN;
  return { ...first, args: first.args.map((_, i) => agreed(types.map((t) => argumentOf(t, i)))) };
}

/** Fills in type variables. Those with no value become unknown. */
export function substituted(type: StaticType, values: Map<string, StaticType>): StaticType {
  if (type.isVariable) return values.get(type.name) ?? UNKNOWN;
  if (type.args.length === 0) return type;
  return { ...type, args: type.args.map((argument) => substituted(argument, values)) };
}

/** The name by which the runtime knows its class: `int[]`, `Main$Film`. */
export function erasedName(type: StaticType): string {
  if (type.name === "[]") return `${erasedName(type.args[0])}[]`;
  if (type.isVariable || !isKnown(type)) return "Object";
  return type.model?.binaryName ?? type.name;
}
