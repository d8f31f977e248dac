import { Throwable } from "../../../jdk/exceptions.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { atOnce } from "../../../jdk/lang/methods.ts";
import { Optional } from "../../../jdk/optional.ts";
import { asThrowable, notSimulated } from "../../../jdk/program-errors.ts";
import { after, perform, type Steps } from "../../../jdk/steps.ts";
import { BasicAssert, isSame } from "./assert.ts";
import { shown } from "./representation.ts";

/** What a string, a list, a set or an Optional holds. */
type Part<T> = T extends string
  ? string
  : T extends Iterable<infer Element>
    ? Element
    : T extends Optional<infer Value>
      ? Value
      : never;

/** AssertJ's everyday assertions. Each throws an `AssertionError` if it does not hold. */
export class Assert<T> extends BasicAssert<T> {
  /** The string, collection or Optional has nothing in it. */
  isEmpty(): this {
    return this.check(
      this.#parts().length === 0,
      () => `\nExpecting empty but was: ${shown(this.actual)}`,
    );
  }

  /** The string, collection or Optional has something in it. */
  isNotEmpty(): this {
    return this.check(this.#parts().length > 0, () => "\nExpecting actual not to be empty");
  }

  /** The string has more than white space. */
  isNotBlank(): this {
    const problem = () => `\nExpecting not blank but was: ${shown(this.actual)}`;
    return this.check(String(this.actual ?? "").trim() !== "", problem);
  }

  /** The Optional has a value. */
  isPresent(): this {
    const problem = () => "\nExpecting Optional to contain a value but it was empty.";
    return this.check(this.#parts().length > 0, problem);
  }

  /** It has this many elements or characters. */
  hasSize(size: number): this {
    const { length } = this.#parts();
    const problem = () => `\nExpected size: ${size} but was: ${length} in:\n${shown(this.actual)}`;
    return this.check(length === size, problem);
  }

  /** It has all these elements or pieces of text, in any order. */
  contains(...parts: Part<T>[]): this {
    const hasAll = parts.every((part) => this.#has(part));
    return this.expecting(hasAll, "to contain", this.#asWritten(parts));
  }

  /** It has none of these elements or pieces of text. */
  doesNotContain(...parts: Part<T>[]): this {
    const hasNone = !parts.some((part) => this.#has(part));
    return this.expecting(hasNone, "not to contain", this.#asWritten(parts));
  }

  /** It has these elements and no others, in this order. */
  containsExactly(...elements: Part<T>[]): this {
    const difference = differenceOf(this.#parts(), elements);
    const relation = "to contain exactly (and in same order)";
    const more = difference || "\nbut they were in another order";
    return this.expecting(isSame(this.#parts(), elements), relation, elements, more);
  }

  /** It has these elements and no others, in any order. */
  containsExactlyInAnyOrder(...elements: Part<T>[]): this {
    const difference = differenceOf(this.#parts(), elements);
    return this.expecting(!difference, "to contain exactly in any order", elements, difference);
  }

  /** Each of its elements passes this test. */
  allMatch(test: (element: Part<T>) => boolean): this {
    const failing = this.#parts().filter((element) => !atOnce(test(element), "allMatch"));
    const problem = `\nExpecting all elements of:\n  ${shown(this.actual)}\nto match given predicate`;
    return this.check(
      failing.length === 0,
      () => `${problem} but these did not:\n  ${shown(failing)}`,
    );
  }

  /** One of its elements, at least, passes this test. */
  anyMatch(test: (element: Part<T>) => boolean): this {
    const problem = `\nExpecting any elements of:\n  ${shown(this.actual)}\nto match given predicate`;
    const hasOne = this.#parts().some((element) => atOnce(test(element), "anyMatch"));
    return this.check(hasOne, () => `${problem} but none did.`);
  }

  /** The string begins with this. */
  startsWith(start: Part<T>): this {
    const holds = this.#text()?.startsWith(String(start)) ?? isSame(this.#parts()[0], start);
    return this.expecting(holds, "to start with", start);
  }

  /** The string ends with this. */
  endsWith(end: Part<T>): this {
    const holds = this.#text()?.endsWith(String(end)) ?? isSame(this.#parts().at(-1), end);
    return this.expecting(holds, "to end with", end);
  }

  /** The map has this key. */
  containsKey(key: unknown): this {
    return this.expecting(this.#map().has(key), "to contain key", key);
  }

  /** The map has this value for this key. */
  containsEntry(key: unknown, value: unknown): this {
    const holds = this.#map().has(key) && isSame(this.#map().get(key), value);
    return this.expecting(holds, "to contain entries", new Map([[key, value]]));
  }

  /** The exception has exactly this message. */
  hasMessage(message: string): this {
    return this.#aboutMessage(this.#message() === message, "be", message);
  }

  /** The exception's message has this in it. */
  hasMessageContaining(part: string): this {
    return this.#aboutMessage(this.#message()?.includes(part) ?? false, "contain", part);
  }

  /** The exception's cause is of this class. */
  hasCauseInstanceOf(type: object): this {
    new Assert((this.actual as Throwable).getCause()).as("cause").isInstanceOf(type);
    return this;
  }

  /** Goes on with a part of each element, or of the value if it is no collection. */
  extracting<R>(
    part: (value: T extends Iterable<infer E> ? E : T) => R,
  ): Assert<T extends Iterable<unknown> ? R[] : R>;
  extracting(part: (value: never) => unknown, ...more: unknown[]): Assert<unknown> {
    if (typeof part !== "function" || more.length > 0) {
      throw notSimulated("extracting() by name, or of several parts,");
    }
    const extract = (value: unknown): unknown => atOnce(part(value as never), "extracting");
    const { actual } = this.isNotNull();
    const isMany = Array.isArray(actual) || actual instanceof Set;
    return new Assert(isMany ? [...actual].map(extract) : extract(actual));
  }

  #text(): string | undefined {
    return typeof this.actual === "string" ? this.actual : undefined;
  }

  #parts(): Part<T>[] {
    const { actual } = this.isNotNull();
    if (actual instanceof Optional) return actual.isEmpty() ? [] : [actual.get()];
    return typeof actual === "string"
      ? (actual.split("") as Part<T>[])
      : [...(actual as Part<T>[])];
  }

  #has(part: unknown): boolean {
    return this.#text()?.includes(String(part)) ?? this.#parts().some((own) => isSame(own, part));
  }

  #asWritten(parts: unknown[]): unknown {
    return this.#text() !== undefined && parts.length === 1 ? parts[0] : parts;
  }

  #map(): Map<unknown, unknown> {
    return this.isNotNull().actual as Map<unknown, unknown>;
  }

  #message(): string | null {
    return (this.isNotNull().actual as Throwable).getMessage();
  }

  #aboutMessage(holds: boolean, verb: string, expected: string): this {
    const start = `\nExpecting message to ${verb}:\n  ${shown(expected)}\nbut was:\n  `;
    return this.check(holds, () => start + shown(this.#message()));
  }
}

/** Empty if both have the same elements, as often. */
function differenceOf(actual: unknown[], expected: unknown[]): string {
  const extra = [...actual];
  const missing = expected.filter((element) => {
    const index = extra.findIndex((own) => isSame(own, element));
    return index < 0 || extra.splice(index, 1).length === 0;
  });
  const [lacks, has] = [`\n  ${shown(missing)}`, `\n  ${shown(extra)}`];
  if (missing.length === 0)
    return extra.length > 0 ? `\nbut some elements were not expected:${has}` : "";
  if (extra.length === 0) return `\nbut could not find the following elements:${lacks}`;
  return `\nbut some elements were not found:${lacks}\nand others were not expected:${has}`;
}

/**
 * Begins an assertion about a value, as in AssertJ.
 * @example assertThat(["a", "b"]).hasSize(2).contains("b");
 */
export function assertThat<T>(actual: T): Assert<T> {
  return new Assert(actual);
}

/** What a call throws, or null. */
export function* thrownBy(call: () => unknown): Steps<Throwable | null> {
  try {
    yield call();
    return null;
  } catch (thrown) {
    const error = asThrowable(thrown);
    if (!error) throw thrown;
    return error;
  }
}

/**
 * Expects a call to throw, and begins an assertion about what it threw. If the call blocks, write
 * `await` before this, in brackets.
 * @example
 * assertThatThrownBy(() => Mono.just(null)).isInstanceOf(NullPointerException);
 */
export function assertThatThrownBy(call: () => Promise<unknown>): Promise<Assert<Throwable>>;
export function assertThatThrownBy(call: () => unknown): Assert<Throwable>;
export function assertThatThrownBy(call: () => unknown): unknown {
  return after(perform(thrownBy(call)), (error) => {
    if (error instanceof Throwable) return new Assert(error);
    throw new AssertionError("\nExpecting code to raise a throwable.");
  });
}
