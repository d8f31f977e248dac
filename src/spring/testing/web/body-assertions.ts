import { stringOf } from "../../../jdk/format.ts";
import { atOnce } from "../../../jdk/lang/methods.ts";
import type { HttpHeaders } from "../../http/headers.ts";
import type { HttpStatusCode } from "../../http/status.ts";
import { isSame } from "../assertions/assert.ts";
import { expectEqual, expectTrue } from "./expect.ts";

/** A response, for a test to go on with. */
export interface TestResult<Body> {
  getStatus(): HttpStatusCode;
  getResponseHeaders(): HttpHeaders;
  getResponseBody(): Body;
}

/** Checks of a decoded body. */
export class BodyAssertions<T> {
  readonly #result: TestResult<T>;

  /** @internal */
  constructor(result: TestResult<T>) {
    this.#result = result;
  }

  /** It equals this value. */
  isEqualTo(expected: T): this {
    expectEqual("Response body", expected, this.#result.getResponseBody());
    return this;
  }

  /** Hands it to your assertions. */
  value(assertions: (body: T) => unknown): this {
    return this.consumeWith((result) => assertions(result.getResponseBody()));
  }

  /** Hands the whole response to your assertions. */
  consumeWith(assertions: (result: TestResult<T>) => unknown): this {
    atOnce(assertions(this.#result), "the check of a body");
    return this;
  }

  /** The response, with its decoded body. */
  returnResult(): TestResult<T> {
    return this.#result;
  }
}

/** Checks of a body that was decoded as a list. */
export class ListAssertions<T> extends BodyAssertions<T[]> {
  /** It has this many elements. */
  hasSize(size: number): this {
    const { length } = this.returnResult().getResponseBody();
    expectEqual(`Response body does not contain ${size} elements`, size, length);
    return this;
  }

  /** It has all these elements. */
  contains(...elements: T[]): this {
    const hasAll = elements.every((element) => this.#has(element));
    expectTrue(hasAll, `Response body does not contain ${stringOf(elements)}`);
    return this;
  }

  /** It lacks one of these elements, at least. */
  doesNotContain(...elements: T[]): this {
    const hasAll = elements.every((element) => this.#has(element));
    expectTrue(!hasAll, `Response body should not have contained ${stringOf(elements)}`);
    return this;
  }

  #has(element: T): boolean {
    return this.returnResult()
      .getResponseBody()
      .some((own) => isSame(own, element));
  }
}
