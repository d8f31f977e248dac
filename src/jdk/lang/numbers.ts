/* The static members of Java's boxes and of `Math`. */
import { bigOf, BoxedChar, BoxedDouble, BoxedFloat, type Long as Whole, longOf } from "../boxed.ts";
import { compare, hashCode } from "../equality.ts";
import { ArithmeticException } from "../exceptions.ts";
import { requireNonNull } from "../program-errors.ts";
import { ints, isInt, longs, number, to } from "./arithmetic.ts";
import { NumberFormatException } from "./exceptions.ts";
import type { Methods } from "./methods.ts";
import { text } from "./text.ts";
import { WHITESPACE } from "./regex.ts";

const double = (value: number): BoxedDouble => new BoxedDouble(value);

function parseWhole(input: string | null, bits: number, radix = 10): Whole {
  if (input === null) throw new NumberFormatException("Cannot parse null string");
  const digits = [...input.replace(/^[+-]/, "")].map((digit) => parseInt(digit, radix));
  if (digits.length > 0 && !digits.some(Number.isNaN)) {
    const size = digits.reduce((total, digit) => total * BigInt(radix) + BigInt(digit), 0n);
    const value = input.startsWith("-") ? -size : size;
    if (BigInt.asIntN(bits, value) === value) return longOf(value);
  }
  throw new NumberFormatException(
    `For input string: "${input}"${radix === 10 ? "" : ` under radix ${radix}`}`,
  );
}

function parseDecimal(input: string | null): number {
  const trimmed = requireNonNull(
    input,
    'Cannot invoke "String.trim()" because "in" is null',
  ).trim();
  if (trimmed === "") throw new NumberFormatException("empty String");
  if (/^[+-]?(NaN|Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?[fFdD]?)$/.test(trimmed))
    return parseFloat(trimmed);
  throw new NumberFormatException(`For input string: "${trimmed}"`);
}

function extreme(pick: typeof Math.max, sign: number) {
  return (a: unknown, b: unknown): unknown => {
    if (!(a instanceof BoxedDouble || b instanceof BoxedDouble)) {
      return compare(number(a), number(b)) === sign ? number(a) : number(b);
    }
    const isFloat = [a, b].every(
      (value) => value instanceof BoxedFloat || !(value instanceof BoxedDouble),
    );
    return new (isFloat ? BoxedFloat : BoxedDouble)(pick(Number(a), Number(b)));
  };
}

const max = extreme(Math.max, 1);
const min = extreme(Math.min, -1);

function wholeBox(bits: number) {
  const unsigned = (radix: number) => (value: unknown) =>
    BigInt.asUintN(bits, bigOf(number(value))).toString(radix);
  const parse = (input: string, radix?: number): Whole => parseWhole(input, bits, radix);
  const statics = {
    MAX_VALUE: longOf(2n ** BigInt(bits - 1) - 1n),
    MIN_VALUE: longOf(-(2n ** BigInt(bits - 1))),
    valueOf: (value: unknown, radix?: number) =>
      typeof value === "string" || value === null ? parse(value!, radix) : number(value),
    toString: (value: unknown, radix = 10) => bigOf(number(value)).toString(radix),
    toHexString: unsigned(16),
    toBinaryString: unsigned(2),
    bitCount: (value: unknown) => unsigned(2)(value).replaceAll("0", "").length,
    compare: (a: unknown, b: unknown) => compare(number(a), number(b)),
    signum: (value: unknown) => compare(number(value), 0),
    sum: (bits === 64 ? longs : ints)["+"],
    hashCode,
    max,
    min,
  };
  return { statics, parse };
}

const [int, long] = [wholeBox(32), wholeBox(64)];

export const Integer = { ...int.statics, parseInt: int.parse };
export const Long = { ...long.statics, parseLong: long.parse };

export const Double = {
  MAX_VALUE: double(Number.MAX_VALUE),
  MIN_VALUE: double(Number.MIN_VALUE),
  POSITIVE_INFINITY: double(Infinity),
  NEGATIVE_INFINITY: double(-Infinity),
  NaN: double(NaN),
  parseDouble: (input: string) => double(parseDecimal(input)),
  valueOf: (value: unknown) =>
    typeof value === "string" ? double(parseDecimal(value)) : to.double(value),
  toString: (value: unknown) => text(to.double(value)),
  compare: (a: unknown, b: unknown) => compare(to.double(a), to.double(b)),
  hashCode: (value: unknown) => to.double(value).hashCode(),
  isNaN: (value: unknown) => Number.isNaN(Number(value)),
  isFinite: (value: unknown) => Number.isFinite(Number(value)),
  isInfinite: (value: unknown) => Math.abs(Number(value)) === Infinity,
  sum: (a: unknown, b: unknown) => double(Number(a) + Number(b)),
  max: (a: unknown, b: unknown) => max(to.double(a), b),
  min: (a: unknown, b: unknown) => min(to.double(a), b),
};

export const Float = {
  parseFloat: (input: string) => new BoxedFloat(parseDecimal(input)),
  valueOf: (value: unknown) => to.float(typeof value === "string" ? parseDecimal(value) : value),
  compare: Double.compare,
};

const parseBoolean = (value: unknown): boolean => text(value).toLowerCase() === "true";

const JavaBoolean = {
  TRUE: true,
  FALSE: false,
  parseBoolean,
  valueOf: parseBoolean,
  toString: text,
  compare,
  hashCode,
};

const charTest = (pattern: RegExp) => (char: unknown) => pattern.test(text(to.char(char)));
const charChange = (change: (letter: string) => string) => (char: unknown) => {
  const changed = change(text(to.char(char)));
  const code = changed.length === 1 ? changed.charCodeAt(0) : Number(char);
  return char instanceof BoxedChar ? new BoxedChar(code) : code;
};

export const Character = {
  isDigit: charTest(/\p{Nd}/u),
  isLetter: charTest(/\p{L}/u),
  isAlphabetic: charTest(/\p{Alphabetic}/u),
  isLetterOrDigit: charTest(/[\p{L}\p{Nd}]/u),
  isUpperCase: charTest(/\p{Uppercase}/u),
  isLowerCase: charTest(/\p{Lowercase}/u),
  isWhitespace: charTest(new RegExp(WHITESPACE)),
  toUpperCase: charChange((letter) => letter.toUpperCase()),
  toLowerCase: charChange((letter) => letter.toLowerCase()),
  getNumericValue: (char: unknown) => (parseInt(text(to.char(char)), 36) + 1 || 0) - 1,
  valueOf: to.char,
  toString: (char: unknown) => String.fromCodePoint(Number(char)),
  compare,
};

const onDoubles =
  (apply: (...values: number[]) => number) =>
  (...values: unknown[]) =>
    double(apply(...values.map((value) => to.double(value).value)));

function floorMod(a: unknown, b: unknown): unknown {
  const rest = longs["%"](a, b) as Whole;
  return rest !== 0 && rest < 0 !== number(b) < 0 ? longs["+"](rest, b) : rest;
}

function fitting(value: bigint, bits: number): Whole {
  if (BigInt.asIntN(bits, value) === value) return longOf(value);
  throw new ArithmeticException(`${bits === 32 ? "integer" : "long"} overflow`);
}

const exactly = (bits: number) => ({
  addExact: (a: Whole, b: Whole) => fitting(bigOf(a) + bigOf(b), isInt(a) && isInt(b) ? bits : 64),
  subtractExact: (a: Whole, b: Whole) =>
    fitting(bigOf(a) - bigOf(b), isInt(a) && isInt(b) ? bits : 64),
  multiplyExact: (a: Whole, b: Whole) =>
    fitting(bigOf(a) * bigOf(b), isInt(a) && isInt(b) ? bits : 64),
});

const absolute = (negate: typeof ints) => (value: unknown) => {
  if (value instanceof BoxedDouble)
    return new (value.constructor as typeof BoxedDouble)(Math.abs(value.value));
  return number(value) < 0 ? negate["-"](0, value) : number(value);
};

/** The overloads of `Math` that an argument of type `long` chooses. */
export const MATH_ON_LONGS = { ...exactly(64), abs: absolute(longs) };

const PLAIN_FUNCTIONS = [
  "sqrt",
  "cbrt",
  "pow",
  "exp",
  "log",
  "log10",
  "floor",
  "ceil",
  "hypot",
  "sin",
  "cos",
  "tan",
  "atan",
  "atan2",
] as const;

const JavaMath = {
  ...Object.fromEntries(PLAIN_FUNCTIONS.map((name) => [name, onDoubles(Math[name])])),
  ...exactly(32),
  PI: double(Math.PI),
  E: double(Math.E),
  abs: absolute(ints),
  signum: onDoubles(Math.sign),
  toRadians: onDoubles((degrees) => degrees * (Math.PI / 180)),
  round: (value: unknown) => to.long(double(Math.round(Number(value)))),
  clamp: (value: unknown, least: unknown, most: unknown) => min(max(value, least), most),
  floorDiv: (a: unknown, b: unknown) => longs["/"](longs["-"](a, floorMod(a, b)), b),
  toIntExact: (value: Whole) => fitting(bigOf(value), 32),
  floorMod,
  max,
  min,
};

export { JavaBoolean as Boolean, JavaMath as Math };

/** The methods of every box. */
export const BOX_METHODS: Methods<unknown> = {
  intValue: to.int,
  longValue: to.long,
  shortValue: to.short,
  byteValue: to.byte,
  doubleValue: to.double,
  floatValue: to.float,
  booleanValue: to.boolean,
  charValue: to.char,
  isNaN: Double.isNaN,
  isInfinite: Double.isInfinite,
  compareTo: compare,
};
