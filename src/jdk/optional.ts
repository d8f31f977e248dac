import { equals, hashCode } from "./equality.ts";
import { NoSuchElementException, NullPointerException, type Throwable } from "./exceptions.ts";
import { stringOf } from "./format.ts";
import { after } from "./steps.ts";

/** A value that may be absent. */
export class Optional<T> {
  readonly #value: T | null;

  /** @internal */
  constructor(value: T | null | undefined) {
    this.#value = value ?? null;
  }

  /** Holds a value, which must not be null. */
  static of<T>(value: T): Optional<T> {
    if (value === null || value === undefined) throw new NullPointerException();
    return new Optional(value);
  }

  /** Holds a value, or is empty for null. */
  static ofNullable<T>(value: T | null | undefined): Optional<T> {
    return new Optional(value);
  }

  /** Holds nothing. */
  static empty<T>(): Optional<T> {
    return new Optional<T>(null);
  }

  /** Whether there is a value. */
  isPresent(): boolean {
    return this.#value !== null;
  }

  /** Whether there is no value. */
  isEmpty(): boolean {
    return this.#value === null;
  }

  /** The value. Throws `NoSuchElementException` if there is none. */
  get(): T {
    return this.orElseThrow();
  }

  /** The value, or else `other`. */
  orElse(other: T): T {
    return this.#value ?? other;
  }

  /** The value, or else what `supplier` gives. */
  orElseGet(supplier: () => T): T {
    return this.#value ?? supplier();
  }

  /** The value. If there is none, throws what `supplier` gives. */
  orElseThrow(supplier?: () => Throwable): T {
    if (this.#value !== null) return this.#value;
    return after(supplier?.() ?? new NoSuchElementException("No value present"), (error) => {
      throw error;
    }) as never;
  }

  /** This if it has a value, or else what `supplier` gives. */
  or(supplier: () => Optional<T>): Optional<T> {
    return this.#value === null ? supplier() : this;
  }

  /** Turns the value into another. Null makes it empty. */
  map<R>(mapper: (value: T) => R): Optional<R> {
    if (this.#value === null) return Optional.empty();
    return after(mapper(this.#value), Optional.ofNullable) as Optional<R>;
  }

  /** Turns the value into another `Optional`. */
  flatMap<R>(mapper: (value: T) => Optional<R>): Optional<R> {
    return this.#value === null ? Optional.empty() : mapper(this.#value);
  }

  /** Keeps the value only if it passes a test. */
  filter(test: (value: T) => boolean): Optional<T> {
    if (this.#value === null) return this;
    return after(test(this.#value), (passes) => (passes ? this : Optional.empty())) as Optional<T>;
  }

  /** Acts on the value, if there is one. */
  ifPresent(action: (value: T) => void): void {
    if (this.#value !== null) return action(this.#value);
  }

  /** Acts on the value, or on its absence. */
  ifPresentOrElse(action: (value: T) => void, otherwise: () => void): void {
    return this.#value === null ? otherwise() : action(this.#value);
  }

  equals(other: unknown): boolean {
    return other instanceof Optional && equals(this.#value, other.#value);
  }

  hashCode(): number {
    return hashCode(this.#value);
  }

  toString(): string {
    return this.#value === null ? "Optional.empty" : `Optional[${stringOf(this.#value)}]`;
  }

  /** @internal */
  toJSON(): T | null {
    return this.#value;
  }
}
