import { bigOf, BoxedChar, BoxedDouble, BoxedFloat, type Long, LONGEST, longOf } from "../boxed.ts";
import { ArithmeticException, NullPointerException } from "../exceptions.ts";
import { UsageError } from "../program-errors.ts";
import { text } from "./text.ts";

type Operator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>" | ">>>";
type Operation<T> = (a: T, b: T) => T;
export type Arithmetic = Record<Operator, Operation<unknown>>;

function divisor<T extends Long>(value: T): T {
  if (Number(value) === 0) throw new ArithmeticException("/ by zero");
  return value;
}

const ON_INTS: Record<Operator, Operation<number>> = {
  "+": (a, b) => (a + b) | 0,
  "-": (a, b) => (a - b) | 0,
  "*": Math.imul,
  "/": (a, b) => (a / divisor(b)) | 0,
  "%": (a, b) => (a % divisor(b)) | 0,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => (a >>> b) | 0,
};

const ON_BIGINTS: Record<Operator, Operation<bigint>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / divisor(b),
  "%": (a, b) => a % divisor(b),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << (b & 63n),
  ">>": (a, b) => a >> (b & 63n),
  ">>>": (a, b) => BigInt.asUintN(64, a) >> (b & 63n),
};

const ON_DOUBLES: Partial<Record<Operator, Operation<number>>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

export function isInt(value: unknown): value is number {
  return typeof value === "number" && value === (value | 0);
}

function onLongs(operator: Operator): Operation<Long> {
  const quick = ON_DOUBLES[operator];
  return (a, b) => {
    if (quick && isSafe(a) && isSafe(b)) {
      // Adding zero turns -0 into 0.
      const result = Math.trunc(quick(a, b)) + 0;
      if (isSafe(result)) return result;
    }
    return longOf(ON_BIGINTS[operator](bigOf(a), bigOf(b)));
  };
}

const isSafe = Number.isSafeInteger as (value: Long) => value is number;

/** For operands of unknown type. Ints and longs agree until an int overflows. */
function onIntsOrLongs(operator: Operator): Operation<Long> {
  const asLongs = onLongs(operator);
  return (a, b) => {
    const result = asLongs(a, b);
    if (!isInt(a) || !isInt(b) || result === ON_INTS[operator](a, b)) return result;
    throw new UsageError(
      `${a} ${operator} ${b} overflows an int but not a long, and Fluxlab cannot tell which this is. ` +
        "Cast an operand, or give the lambda's parameter its type.",
    );
  };
}

/** The number in a number, a char or one of their boxes. */
export function number(value: unknown): Long {
  if (typeof value === "number" || typeof value === "bigint") return value;
  if (value instanceof BoxedDouble || value instanceof BoxedChar) return value.valueOf();
  throw notA("number", value);
}

function notA(wanted: string, value: unknown): Error {
  if (value === null || value === undefined)
    return new NullPointerException(`Cannot unbox null as a ${wanted}`);
  return new UsageError(
    `Incompatible types: a ${wanted} is needed here, and this is ${text(value)}.`,
  );
}

function doubleOf(value: unknown): number {
  return value === Infinity ? Number(LONGEST) : Number(number(value));
}

/** Java's operators on operands of any type, with the given ones for whole numbers. */
function arithmetic(onWholes: (operator: Operator) => Operation<Long>): Arithmetic {
  const operation = (operator: Operator): Operation<unknown> => {
    const whole = onWholes(operator);
    const decimal = ON_DOUBLES[operator];
    return (a, b) => {
      if (typeof a === "number" && typeof b === "number") return whole(a, b);
      if (operator === "+" && (typeof a === "string" || typeof b === "string"))
        return text(a) + text(b);
      if (typeof a === "boolean")
        return Boolean(ON_INTS[operator](Number(a), Number(to.boolean(b))));
      const boxes = [a, b].filter((operand) => operand instanceof BoxedDouble);
      if (!decimal || boxes.length === 0) return whole(number(a), number(b));
      if (boxes.every((box) => box instanceof BoxedFloat)) {
        return new BoxedFloat(decimal(Math.fround(doubleOf(a)), Math.fround(doubleOf(b))));
      }
      return new BoxedDouble(decimal(doubleOf(a), doubleOf(b)));
    };
  };
  const operators = Object.keys(ON_INTS) as Operator[];
  return Object.fromEntries(operators.map((name) => [name, operation(name)])) as Arithmetic;
}

export const ints = arithmetic((operator) => {
  const [asInts, asLongs] = [ON_INTS[operator], onLongs(operator)];
  return (a, b) => (isInt(a) && isInt(b) ? asInts(a, b) : asLongs(a, b));
});
export const longs = arithmetic(onLongs);
export const intsOrLongs = arithmetic(onIntsOrLongs);

function toInt(value: unknown): number {
  if (isInt(value)) return value;
  if (value instanceof BoxedDouble)
    return Math.max(-(2 ** 31), Math.min(2 ** 31 - 1, value.value)) | 0;
  return Number(BigInt.asIntN(32, bigOf(number(value))));
}

function toLong(value: unknown): Long {
  if (!(value instanceof BoxedDouble)) return number(value);
  if (value.value >= 2 ** 63) return Infinity;
  return longOf(BigInt(Math.trunc(Math.max(value.value || 0, -(2 ** 63)))));
}

/** Java's casts to primitive types. */
export const to = {
  int: toInt,
  long: toLong,
  short: (value: unknown): number => (toInt(value) << 16) >> 16,
  byte: (value: unknown): number => (toInt(value) << 24) >> 24,
  char: (value: unknown): BoxedChar => new BoxedChar(toInt(value) & 0xffff),
  float: (value: unknown): BoxedFloat => new BoxedFloat(doubleOf(value)),
  double: (value: unknown): BoxedDouble => new BoxedDouble(doubleOf(value)),
  boolean(value: unknown): boolean {
    if (typeof value === "boolean") return value;
    throw notA("boolean", value);
  },
};

export function isNumber(value: unknown): boolean {
  return typeof value === "number" || typeof value === "bigint" || value instanceof BoxedDouble;
}

/** Java's `==`, where the operands are not known to be numbers. */
export function same(a: unknown, b: unknown): boolean {
  if (typeof a === "string" && a === b) {
    throw new UsageError(
      "== on two strings asks whether they are one object, which is not simulated in Fluxlab. Use equals().",
    );
  }
  const isNumeric = (value: unknown): boolean => isNumber(value) || value instanceof BoxedChar;
  // oxlint-disable-next-line eqeqeq -- A long may be a bigint.
  return a === b || (isNumeric(a) && isNumeric(b) && number(a) == number(b));
}

/** Java's `==` on two boxes, of which only the small ones are shared. */
export function sameBox(a: unknown, b: unknown): boolean {
  if (!same(a, b)) return false;
  if (a === null || (!(a instanceof BoxedDouble) && number(a) >= -128 && number(a) <= 127))
    return true;
  throw new UsageError(
    `== on two boxes of ${text(a)} asks whether they are one object, which is not simulated in Fluxlab. Use equals().`,
  );
}
