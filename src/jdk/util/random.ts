import { bigOf, BoxedDouble, type Long, longOf } from "../boxed.ts";
import { IllegalArgumentException } from "../exceptions.ts";

const MULTIPLIER = 0x5deece66dn;

/** Java's `Random`, with the sequence that its specification fixes for each seed. */
export class Random {
  #state: bigint;

  constructor(seed: Long) {
    this.#state = BigInt.asUintN(48, bigOf(seed) ^ MULTIPLIER);
  }

  nextInt(first?: number, second?: number): number {
    if (first === undefined) return this.#next(32);
    if (second !== undefined) return this.#between(first, second);
    if (first <= 0) throw new IllegalArgumentException("bound must be positive");
    let bits = this.#next(31);
    if ((first & (first - 1)) === 0) return Number((BigInt(first) * BigInt(bits)) >> 31n);
    while (bits - (bits % first) + first > 2 ** 31) bits = this.#next(31);
    return bits % first;
  }

  nextLong(...bounds: number[]): Long {
    let bits = this.#long();
    if (bounds.length === 0) return longOf(bits);
    const [origin, bound] = (bounds.length === 1 ? [0, ...bounds] : bounds).map(bigOf);
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    const span = bound - origin;
    if ((span & (span - 1n)) !== 0n) bits = BigInt.asUintN(64, bits) >> 1n;
    return longOf((BigInt.asUintN(64, bits) % span) + origin);
  }

  nextDouble(...bounds: unknown[]): BoxedDouble {
    const [origin = 0, bound = 1] = (bounds.length === 1 ? [0, ...bounds] : bounds).map(Number);
    const fraction = (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
    return new BoxedDouble(fraction * (bound - origin) + origin);
  }

  nextBoolean(): boolean {
    return this.#next(1) !== 0;
  }

  #between(origin: number, bound: number): number {
    if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
    const span = bound - origin;
    if ((span & (span - 1)) === 0) return (this.#next(32) & (span - 1)) + origin;
    let bits = this.#next(32) >>> 1;
    while (bits - (bits % span) + span > 2 ** 31) bits = this.#next(32) >>> 1;
    return (bits % span) + origin;
  }

  #long(): bigint {
    return (BigInt(this.#next(32)) << 32n) + BigInt(this.#next(32));
  }

  #next(bits: number): number {
    this.#state = BigInt.asUintN(48, this.#state * MULTIPLIER + 11n);
    return Number(BigInt.asIntN(32, this.#state >> BigInt(48 - bits)));
  }
}

export class UUID {
  static readonly className = "java.util.UUID";

  constructor(private readonly value: string) {}

  static fromString(text: string): UUID {
    if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text)) return new UUID(text.toLowerCase());
    throw new IllegalArgumentException(`Invalid UUID string: ${text}`);
  }

  static drawnFrom(random: Random): UUID {
    const digit = (kind: string): string =>
      (kind === "x" ? random.nextInt(16) : 8 + random.nextInt(4)).toString(16);
    return new UUID("xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(/[xy]/g, digit));
  }

  equals(other: unknown): boolean {
    return other instanceof UUID && other.value === this.value;
  }

  hashCode(): number {
    const words = this.value.replaceAll("-", "").match(/.{8}/g)!;
    return words.reduce((hash, word) => hash ^ parseInt(word, 16), 0);
  }

  toString(): string {
    return this.value;
  }

  toJSON(): string {
    return this.value;
  }
}
