import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import { refuseForm } from "../../../reactor/core/not-simulated.ts";
import { expectEqual, expectTrue } from "./expect.ts";

const PATH = /^\$(\.\w+|\[\d+\])*(\.(length|size)\(\))?$/;

/** Checks of a body as it was sent. */
export class TextAssertions {
  readonly #text: string;

  /** @internal */
  constructor(text: string) {
    this.#text = text;
  }

  /** There is no body. */
  isEmpty(): void {
    expectTrue(this.#text === "", "Expected empty body");
  }

  /** The body is this JSON. It may have more fields, and its lists may be in another order. */
  json(expected: string): this {
    refuseForm(arguments.length > 1, "json() with a strict comparison");
    const isMatch = covers(parsed(this.#text), JSON.parse(expected));
    expectTrue(isMatch, `JSON expected:<${expected}> but was:<${this.#text}>`);
    return this;
  }

  /** Goes on to check one part of the JSON, such as `$.title`, `$[0].tags` or `$.length()`. */
  jsonPath(path: string): PathAssertions<this> {
    const whole = path.startsWith("$") ? path : `$.${path}`;
    if (!PATH.test(whole))
      throw notSimulated(`The JSON path ${path}, with more than fields and indexes,`);
    const parts = whole.match(/\w+(\(\))?/g) ?? [];
    const value = parts.reduce<unknown>((outer, part) => {
      if (typeof outer !== "object" || outer === null) return undefined;
      if (part.endsWith("()")) return Object.keys(outer).length;
      return Object.entries(outer).find(([key]) => key === part)?.[1];
    }, parsed(this.#text));
    return new PathAssertions(path, value, this);
  }
}

/** Checks of one part of a JSON body. Each leads back to the body. */
export class PathAssertions<Next> {
  readonly #path: string;
  readonly #value: unknown;
  readonly #next: Next;

  /** @internal */
  constructor(path: string, value: unknown, next: Next) {
    this.#path = `JSON path "${path}"`;
    this.#value = value;
    this.#next = next;
  }

  /** It is this value. */
  isEqualTo(expected: unknown): Next {
    expectEqual(this.#path, expected, this.#found());
    return this.#next;
  }

  /** It is there, and is not null. */
  exists(): Next {
    expectTrue(this.#found() !== null, `No value at ${this.#path}`);
    return this.#next;
  }

  /** It is missing, or null. */
  doesNotExist(): Next {
    return this.#is("no value", (this.#value ?? null) === null);
  }

  /** It is a list. */
  isArray(): Next {
    return this.#is("an array", Array.isArray(this.#found()));
  }

  /** It is a number. */
  isNumber(): Next {
    return this.#is("a number", typeof this.#found() === "number");
  }

  /** It is null, or an empty string, list or object. */
  isEmpty(): Next {
    return this.#is("an empty value", isEmpty(this.#found()));
  }

  /** It has something in it. */
  isNotEmpty(): Next {
    return this.#is("a non-empty value", !isEmpty(this.#found()));
  }

  #found(): unknown {
    expectTrue(this.#value !== undefined, `No value at ${this.#path}`);
    return this.#value;
  }

  #is(expected: string, holds: boolean): Next {
    expectTrue(
      holds,
      `Expected ${expected} at ${this.#path} but found: ${JSON.stringify(this.#value)}`,
    );
    return this.#next;
  }
}

function isEmpty(value: unknown): boolean {
  return value === "" || (typeof value === "object" && Object.keys(value ?? {}).length === 0);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new AssertionError(`The body is not JSON: <${text}>`);
  }
}

function covers(actual: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return actual === expected;
  if (typeof actual !== "object" || actual === null) return false;
  if (!Array.isArray(expected)) {
    const fields = new Map(Array.isArray(actual) ? [] : Object.entries(actual));
    return Object.entries(expected).every(([name, its]) => covers(fields.get(name), its));
  }
  if (!Array.isArray(actual) || actual.length !== expected.length) return false;
  const unmatched = [...actual];
  return expected.every((element) => {
    const index = unmatched.findIndex((own) => covers(own, element));
    return index >= 0 && unmatched.splice(index, 1).length > 0;
  });
}
