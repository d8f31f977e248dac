import { BoxedChar, BoxedDouble, BoxedFloat } from "../boxed.ts";
import { isInt } from "../lang/arithmetic.ts";
import { JavaArray } from "../lang/arrays.ts";
import { text } from "../lang/text.ts";
import { UsageError } from "../program-errors.ts";
import { type Callable, classOfInstance, erased, isJavaClass, namesOf } from "./definition.ts";

/** The static type of each argument, where the translator knew it. */
export type Hints = readonly (string | null)[];

/** Finds a class by name, if the program or a library has it. */
export type FindClass = (name: string) => unknown;

const WIDENING = ["byte", "short", "char", "int", "long", "float", "double"];
const BOXES = ["Byte", "Short", "Character", "Integer", "Long", "Float", "Double"];

/** Java tries without boxing first, then with it, and last with varargs. */
const COSTS = { library: 20, unknown: 40, object: 50, boxing: 1000, varargs: 100_000 };

/** The most specific of several methods or constructors that takes these arguments. */
export function chooseOverload<C extends Callable>(
  candidates: C[],
  args: unknown[],
  hints: Hints,
  find: FindClass,
): C {
  if (candidates.length === 1) return candidates[0];
  const costs = candidates.map((candidate) => costOfCall(candidate, args, hints, find));
  const least = Math.min(...costs);
  if (least < Infinity) return candidates[costs.indexOf(least)];
  throw new UsageError(
    `No overload of ${candidates[0].name} takes (${args.map(text).join(", ")}).`,
  );
}

function costOfCall(
  { parameters, isVarargs }: Callable,
  args: unknown[],
  hints: Hints,
  find: FindClass,
): number {
  const types = parameters.map(({ type }) => erased(type));
  const total = (wanted: (index: number) => string): number =>
    args.reduce<number>((sum, arg, i) => sum + cost(arg, hints[i] ?? null, wanted(i), find), 0);
  const direct = args.length === types.length ? total((i) => types[i]) : Infinity;
  if (!isVarargs || direct < Infinity || args.length < types.length - 1) return direct;
  return (
    COSTS.varargs + total((i) => (i < types.length - 1 ? types[i] : types.at(-1)!.slice(0, -2)))
  );
}

function cost(value: unknown, hint: string | null, wanted: string, find: FindClass): number {
  const type = hint?.startsWith("?") || hint === null ? primitiveOf(value, hint) : hint;
  if (type === wanted) return 0;
  if (type === "Object") return Infinity;
  if (type === "boolean" || WIDENING.includes(type!)) {
    const box = type === "boolean" ? "Boolean" : BOXES[WIDENING.indexOf(type!)];
    const boxed = hint === null ? 0 : COSTS.boxing;
    return Math.min(widening(type!, wanted), boxed + cost(value, box, wanted, find));
  }
  if (wanted === "boolean" || WIDENING.includes(wanted)) {
    return (
      COSTS.boxing +
      widening(type === "Boolean" ? "boolean" : WIDENING[BOXES.indexOf(type!)], wanted)
    );
  }
  if (wanted === "Object") return COSTS.object;
  if (BOXES.includes(wanted) && type !== undefined) return Infinity;
  return referenceCost(value, type, wanted, find);
}

function widening(from: string | undefined, to: string): number {
  if (from === to) return 0;
  const steps = WIDENING.indexOf(to) - WIDENING.indexOf(from!);
  return WIDENING.includes(from!) && steps > 0 && to !== "char" ? steps : Infinity;
}

function referenceCost(
  value: unknown,
  hint: string | undefined,
  wanted: string,
  find: FindClass,
): number {
  if (wanted.endsWith("[]")) {
    if (!(value instanceof JavaArray)) return value === null && !hint ? 0 : Infinity;
    return `${value.element}[]` === wanted
      ? 0
      : /^[a-z]+(\[|$)/.test(`${value.element}`)
        ? Infinity
        : COSTS.unknown;
  }
  const own = hint ? find(hint) : classOfInstance(value);
  const target = find(wanted);
  if (isJavaClass(own) && namesOf(own).includes(wanted)) return namesOf(own).indexOf(wanted);
  const isLambda = typeof value === "function" && !classOfInstance(value) && !hint;
  if (isJavaClass(target)) {
    const fits = value === null ? !hint : isLambda && target.definition.kind === "interface";
    return fits ? COSTS.library : Infinity;
  }
  if (value === null) return COSTS.library;
  if (!target) return typeof value === "object" || isLambda ? COSTS.unknown : Infinity;
  return isInstance(value, target) ? COSTS.library + distance(value, target) : Infinity;
}

function distance(value: unknown, type: unknown): number {
  let steps = 0;
  for (
    let at = Object.getPrototypeOf(value);
    at && at.constructor !== type;
    at = Object.getPrototypeOf(at)
  )
    steps++;
  return steps;
}

function primitiveOf(value: unknown, hint: string | null): string | undefined {
  if (typeof value === "number" || typeof value === "bigint")
    return isInt(value) && hint !== "?long" ? "int" : "long";
  if (value instanceof BoxedDouble) return value instanceof BoxedFloat ? "float" : "double";
  if (value instanceof BoxedChar) return "char";
  return typeof value === "boolean" ? "boolean" : undefined;
}

/** Java's `instanceof`. */
export function isInstance(value: unknown, type: unknown): boolean {
  if (type === String) return typeof value === "string";
  if (type === Boolean) return typeof value === "boolean";
  return value !== null && value instanceof (type as typeof Object);
}
