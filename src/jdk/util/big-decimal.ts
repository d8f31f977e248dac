import { bigOf, BoxedDouble, type Long, longOf } from "../boxed.ts";
import { ArithmeticException } from "../exceptions.ts";
import { NumberFormatException } from "../lang/exceptions.ts";
import { notSimulated } from "../program-errors.ts";

export const RoundingMode = {
  UP: "UP",
  DOWN: "DOWN",
  CEILING: "CEILING",
  FLOOR: "FLOOR",
  HALF_UP: "HALF_UP",
  HALF_DOWN: "HALF_DOWN",
  HALF_EVEN: "HALF_EVEN",
};

const LONGEST_QUOTIENT = 100;
const tenTo = (power: number): bigint => 10n ** BigInt(power);
const absolute = (value: bigint): bigint => (value < 0n ? -value : value);

function divided(top: bigint, bottom: bigint, mode: string | undefined): bigint {
  if (bottom === 0n) throw new ArithmeticException("Division by zero");
  const quotient = top / bottom;
  if (top % bottom === 0n) return quotient;
  if (!mode) throw new ArithmeticException("Rounding necessary");
  const sign = top < 0n === bottom < 0n ? 1n : -1n;
  const pastHalf = absolute(top % bottom) * 2n - absolute(bottom);
  const goesOutward: Record<string, boolean> = {
    UP: true,
    CEILING: sign > 0n,
    FLOOR: sign < 0n,
    HALF_UP: pastHalf >= 0n,
    HALF_DOWN: pastHalf > 0n,
    HALF_EVEN: pastHalf > 0n || (pastHalf === 0n && quotient % 2n !== 0n),
  };
  return goesOutward[mode] ? quotient + sign : quotient;
}

/** An exact decimal, as prices are. Exponents are not simulated. */
export class BigDecimal {
  static readonly className = "java.math.BigDecimal";
  static readonly ZERO = new BigDecimal(0);
  static readonly ONE = new BigDecimal(1);
  static readonly TEN = new BigDecimal(10);

  readonly #digits: bigint;
  readonly #scale: number;

  constructor(value: string | Long, scale = 0) {
    if (typeof value === "object")
      throw notSimulated("new BigDecimal(double), unlike BigDecimal.valueOf(double),");
    if (typeof value !== "string") {
      [this.#digits, this.#scale] = [bigOf(value), scale];
      return;
    }
    if (/^[-+\d.]+e[-+]?\d+$/i.test(value)) throw notSimulated("A BigDecimal with an exponent");
    if (!/^[-+]?(\d+\.?\d*|\.\d+)$/.test(value))
      throw new NumberFormatException(`Not a decimal number: ${value}`);
    this.#digits = BigInt(value.replace(".", ""));
    this.#scale = value.split(".")[1]?.length ?? 0;
  }

  static valueOf(value: Long | BoxedDouble, scale?: number): BigDecimal {
    return new BigDecimal(value instanceof BoxedDouble ? value.toString() : value, scale);
  }

  add(other: BigDecimal): BigDecimal {
    const scale = Math.max(this.#scale, other.#scale);
    return new BigDecimal(this.setScale(scale).#digits + other.setScale(scale).#digits, scale);
  }

  subtract(other: BigDecimal): BigDecimal {
    return this.add(other.negate());
  }

  multiply(other: BigDecimal): BigDecimal {
    return new BigDecimal(this.#digits * other.#digits, this.#scale + other.#scale);
  }

  divide(other: BigDecimal, scale?: number | string, mode?: string): BigDecimal {
    if (typeof scale === "string") return this.divide(other, this.#scale, scale);
    const top = (places: number): bigint => this.#digits * tenTo(other.#scale + places);
    const bottom = other.#digits * tenTo(this.#scale);
    if (scale !== undefined || bottom === 0n)
      return new BigDecimal(divided(top(scale ?? 0), bottom, mode), scale);
    if (this.#scale < other.#scale)
      throw notSimulated("This division without a scale and a rounding mode");
    for (let places = this.#scale - other.#scale; places < LONGEST_QUOTIENT; places++) {
      if (top(places) % bottom === 0n) return this.divide(other, places);
    }
    throw new ArithmeticException(
      "Non-terminating decimal expansion; no exact representable decimal result.",
    );
  }

  setScale(scale: number, mode?: string): BigDecimal {
    return new BigDecimal(divided(this.#digits * tenTo(scale), tenTo(this.#scale), mode), scale);
  }

  negate(): BigDecimal {
    return new BigDecimal(-this.#digits, this.#scale);
  }

  signum(): number {
    return Math.sign(Number(this.#digits));
  }

  compareTo(other: BigDecimal): number {
    return this.subtract(other).signum();
  }

  doubleValue(): BoxedDouble {
    return new BoxedDouble(Number(this.toString()));
  }

  longValue(): Long {
    return longOf(this.#digits / tenTo(this.#scale));
  }

  intValue(): number {
    return Number(BigInt.asIntN(32, bigOf(this.longValue())));
  }

  equals(other: unknown): boolean {
    return (
      other instanceof BigDecimal && other.#digits === this.#digits && other.#scale === this.#scale
    );
  }

  hashCode(): number {
    return (Math.imul(Number(BigInt.asIntN(32, this.#digits)), 31) + this.#scale) | 0;
  }

  toPlainString(): string {
    const digits = String(absolute(this.#digits)).padStart(this.#scale + 1, "0");
    const point = digits.length - this.#scale;
    return `${this.#digits < 0n ? "-" : ""}${digits.slice(0, point)}${this.#scale > 0 ? "." : ""}${digits.slice(point)}`;
  }

  toString(): string {
    const plain = this.toPlainString();
    if (/^-?0\.0{6}\d/.test(plain)) throw notSimulated("A BigDecimal with an exponent");
    return plain;
  }

  /** A JSON number with exactly these digits. */
  toJSON(): BoxedDouble {
    return Object.assign(this.doubleValue(), { toString: () => this.toString() });
  }
}
