import { BoxedDouble } from "../../../jdk/boxed.ts";
import { fullNameOf } from "../../../jdk/class-names.ts";
import { compare, equals } from "../../../jdk/equality.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { atOnce } from "../../../jdk/lang/methods.ts";
import { isInstance } from "../../../jdk/reflect/overloads.ts";
import { shown } from "./representation.ts";

/** Java widens a whole number where a double is wanted, and so must a comparison. */
function widened(value: unknown): unknown {
  return value instanceof BoxedDouble ? value.value : value;
}

export function isSame(a: unknown, b: unknown): boolean {
  return equals(widened(a), widened(b));
}

/** The assertions that suit any value. Each throws an `AssertionError` if it does not hold. */
export class BasicAssert<T> {
  /** @internal */
  protected readonly actual: T;
  #description = "";

  /** @internal */
  constructor(actual: T) {
    this.actual = actual;
  }

  /** Names the value, for the message of a failure. It must come before the assertion. */
  as(description: string): this {
    this.#description = `[${description}] `;
    return this;
  }

  /** It equals this value. Records and lists are compared by their contents. */
  isEqualTo(expected: T): this {
    const problem = () => `\nexpected: ${shown(expected)}\n but was: ${shown(this.actual)}`;
    return this.check(isSame(this.actual, expected), problem);
  }

  /** It does not equal this value. */
  isNotEqualTo(other: T): this {
    return this.expecting(!isSame(this.actual, other), "not to be equal to", other);
  }

  /** It is this very object. */
  isSameAs(other: T): this {
    return this.expecting(this.actual === other, "to refer to the same object as", other);
  }

  /** It is null. */
  isNull(): this {
    return this.isEqualTo(null as T);
  }

  /** It is not null. */
  isNotNull(): this {
    return this.check((this.actual ?? null) !== null, () => "\nExpecting actual not to be null");
  }

  /** It is true. */
  isTrue(): this {
    return this.#is(true);
  }

  /** It is false. */
  isFalse(): this {
    return this.#is(false);
  }

  /** It is of this class, or of one below it. */
  isInstanceOf(type: object): this {
    const problem = `\nExpecting actual:\n  ${shown(this.actual)}\nto be an instance of:\n  `;
    return this.isNotNull().check(isInstance(this.actual, type), () => problem + fullNameOf(type));
  }

  /** It passes this test. */
  matches(test: (value: T) => boolean): this {
    const problem = () => `\nExpecting actual:\n  ${shown(this.actual)}\nto match given predicate.`;
    if (typeof test !== "string") return this.check(atOnce(test(this.actual), "matches"), problem);
    const isMatch = new RegExp(`^(?:${test})$`).test(String(this.actual));
    return this.expecting(isMatch, "to match pattern", test);
  }

  /** Hands it to more assertions. */
  satisfies(assertions: (value: T) => unknown): this {
    atOnce(assertions(this.actual), "satisfies");
    return this;
  }

  /** It is 0. */
  isZero(): this {
    return this.isEqualTo(0 as T);
  }

  /** It is above 0. */
  isPositive(): this {
    return this.isGreaterThan(0 as T);
  }

  /** It is above this value. */
  isGreaterThan(other: T): this {
    return this.expecting(this.#against(other) > 0, "to be greater than", other);
  }

  /** It is not below this value. */
  isGreaterThanOrEqualTo(other: T): this {
    return this.expecting(this.#against(other) >= 0, "to be greater than or equal to", other);
  }

  /** It is below this value. */
  isLessThan(other: T): this {
    return this.expecting(this.#against(other) < 0, "to be less than", other);
  }

  /** It is not above this value. */
  isLessThanOrEqualTo(other: T): this {
    return this.expecting(this.#against(other) <= 0, "to be less than or equal to", other);
  }

  /** It lies between these values, or on one of them. */
  isBetween(from: T, to: T): this {
    const isInside = this.#against(from) >= 0 && this.#against(to) <= 0;
    return this.expecting(isInside, "to be between", [from, to]);
  }

  /** It is near this value. The tolerance is `within(0.1)` in Java, and here `{ offset: 0.1 }`. */
  isCloseTo(expected: T, tolerance: { offset: number }): this {
    const isClose =
      Math.abs(Number(this.isNotNull().actual) - Number(expected)) <= tolerance.offset;
    return this.expecting(isClose, "to be close to", expected, `\nwithin ${tolerance.offset}`);
  }

  /** @internal */
  protected expecting(holds: boolean, relation: string, other: unknown, more = ""): this {
    const start = () => `\nExpecting actual:\n  ${shown(this.actual)}\n${relation}:\n  `;
    return this.check(holds, () => `${start()}${shown(other)}${more}\n`);
  }

  /** @internal */
  protected check(holds: boolean, problem: () => string): this {
    if (holds) return this;
    throw new AssertionError(this.#description + problem());
  }

  #is(expected: boolean): this {
    const problem = () => `\nExpecting value to be ${expected} but was ${this.actual}`;
    return this.isNotNull().check(this.actual === expected, problem);
  }

  #against(other: T): number {
    this.isNotNull();
    return compare(widened(this.actual), widened(other));
  }
}
