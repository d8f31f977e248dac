/*
 * In a Java program a plain number is always a whole one. A `double` and a `char` carry their
 * type with them, because erased generics cannot tell whether to print `4` or `4.0`.
 */

/** A Java `double`. It acts as its number in arithmetic and comparisons. */
export class BoxedDouble {
  constructor(readonly value: number) {}

  valueOf(): number {
    return this.value;
  }

  equals(other: unknown): boolean {
    if (!(other instanceof BoxedDouble) || other.constructor !== this.constructor) return false;
    return Object.is(other.value, this.value);
  }

  hashCode(): number {
    const [low, high] = new Int32Array(Float64Array.of(this.value).buffer);
    return low ^ high;
  }

  toString(): string {
    return doubleText(this.value);
  }
}

const FLOAT_DIGITS = 9;

/** A Java `float`. */
export class BoxedFloat extends BoxedDouble {
  constructor(value: number) {
    super(Math.fround(value));
  }

  override hashCode(): number {
    return new Int32Array(Float32Array.of(this.value).buffer)[0];
  }

  override toString(): string {
    for (let digits = 1; digits <= FLOAT_DIGITS && this.value !== 0; digits++) {
      const shortest = Number(this.value.toPrecision(digits));
      if (Math.fround(shortest) === this.value) return doubleText(shortest);
    }
    return doubleText(this.value);
  }
}

/** A Java `char`. */
export class BoxedChar {
  constructor(readonly code: number) {}

  valueOf(): number {
    return this.code;
  }

  equals(other: unknown): boolean {
    return other instanceof BoxedChar && other.code === this.code;
  }

  hashCode(): number {
    return this.code;
  }

  toString(): string {
    return String.fromCharCode(this.code);
  }

  toJSON(): string {
    return this.toString();
  }
}

/** A number as `Double.toString` prints it: `4.0`, `0.001`, `1.0E7`. */
export function doubleText(value: number): string {
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  if (Math.abs(value) === Number.MIN_VALUE) return value < 0 ? "-4.9E-324" : "4.9E-324";
  const withPoint = (digits: string): string => (digits.includes(".") ? digits : `${digits}.0`);
  if (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7) return withPoint(String(value));
  const [digits, exponent] = value.toExponential().split("e");
  return `${withPoint(digits)}E${Number(exponent)}`;
}

/** A Java `long`: a number where that is exact, `Infinity` for `Long.MAX_VALUE`, else a bigint. */
export type Long = number | bigint;

export const LONGEST = 2n ** 63n - 1n;

export function bigOf(value: Long): bigint {
  return value === Infinity ? LONGEST : BigInt(value);
}

/** The low 64 bits, in the one form that each `long` has. */
export function longOf(value: bigint): Long {
  const wrapped = BigInt.asIntN(64, value);
  if (wrapped === LONGEST) return Infinity;
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}
