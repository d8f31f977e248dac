import { equals, orderedHash } from "../jdk/equality.ts";
import { stringOf } from "../jdk/format.ts";
import { requireNonNull } from "../jdk/program-errors.ts";

/** Values that belong together, as `zip` gives them. `V` lists their types. */
export class Tuple<out V extends readonly unknown[]> {
  readonly #values: V;

  /** @internal */
  constructor(values: V) {
    this.#values = values;
  }

  /** The first value. */
  getT1(): V[0] {
    return this.#values[0];
  }

  /** The second value. */
  getT2(): V[1] {
    return this.#values[1];
  }

  /** The third value. */
  getT3(): V[2] {
    return this.#values[2];
  }

  /** The fourth value. */
  getT4(): V[3] {
    return this.#values[3];
  }

  /** The fifth value. */
  getT5(): V[4] {
    return this.#values[4];
  }

  /** The sixth value. */
  getT6(): V[5] {
    return this.#values[5];
  }

  /** The seventh value. */
  getT7(): V[6] {
    return this.#values[6];
  }

  /** The eighth value. */
  getT8(): V[7] {
    return this.#values[7];
  }

  /** The value at a position counted from 0, or null. */
  get(index: number): unknown {
    return this.#values[index] ?? null;
  }

  /** A tuple with another first value. */
  mapT1<R>(mapper: (value: V[0]) => R): Tuple<[R, V[1], ...unknown[]]> {
    const [first, second, ...rest] = this.#values;
    return new Tuple([mapper(first), second, ...rest]);
  }

  /** A tuple with another second value. */
  mapT2<R>(mapper: (value: V[1]) => R): Tuple<[V[0], R, ...unknown[]]> {
    const [first, second, ...rest] = this.#values;
    return new Tuple([first, mapper(second), ...rest]);
  }

  /** The number of values. */
  size(): number {
    return this.#values.length;
  }

  /** The values as a list. */
  toList(): V[number][] {
    return [...this.#values];
  }

  /** The values as an array. */
  toArray(): V[number][] {
    return this.toList();
  }

  [Symbol.iterator](): Iterator<V[number]> {
    return this.#values.values();
  }

  equals(other: unknown): boolean {
    return other instanceof Tuple && equals(this.#values, other.#values);
  }

  hashCode(): number {
    return orderedHash(this.#values, this.size());
  }

  toString(): string {
    return `[${this.#values.map((value) => stringOf(value)).join(",")}]`;
  }

  /** @internal Jackson writes a tuple by its getters. */
  toJSON(): object {
    return Object.fromEntries(this.#values.map((value, index) => [`t${index + 1}`, value]));
  }
}

/** Two values. */
export type Tuple2<A, B> = Tuple<[A, B]>;
/** Three values. */
export type Tuple3<A, B, C> = Tuple<[A, B, C]>;
/** Four values. */
export type Tuple4<A, B, C, D> = Tuple<[A, B, C, D]>;

/** Makes tuples. */
export class Tuples {
  private constructor() {}

  /**
   * A tuple of two to eight values, none of them null.
   * @example console.log(Tuples.of("Silent Orbit", 4.5).getT2());
   */
  static of<V extends unknown[]>(...values: V): Tuple<V> {
    values.forEach((value, index) => requireNonNull(value, `t${index + 1}`));
    return new Tuple(values);
  }
}
