/* JUnit's own assertions. In Java they share the name `Assertions` with AssertJ's. */
import { fullNameOf } from "../../../jdk/class-names.ts";
import { classNameOf } from "../../../jdk/exceptions.ts";
import { stringOf } from "../../../jdk/format.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { isInstance } from "../../../jdk/reflect/overloads.ts";
import { after, perform } from "../../../jdk/steps.ts";
import { assertThat, assertThatThrownBy, thrownBy } from "./assert-that.ts";
import { isSame } from "./assert.ts";

type Message = string | (() => string);

function check(holds: boolean, problem: string, message?: Message): void {
  if (holds) return;
  const own = typeof message === "function" ? message() : message;
  throw new AssertionError(own ? `${own} ==> ${problem}` : problem);
}

function mismatch(expected: unknown, actual: unknown): string {
  return `expected: <${stringOf(expected)}> but was: <${stringOf(actual)}>`;
}

/** Between two doubles, the third argument is a tolerance. */
function assertEquals(expected: unknown, actual: unknown, ...rest: unknown[]): void {
  const tolerance = typeof rest[0]?.valueOf() === "number" ? Number(rest.shift()) : -1;
  const isClose = tolerance >= 0 && Math.abs(Number(expected) - Number(actual)) <= tolerance;
  check(isClose || isSame(expected, actual), mismatch(expected, actual), rest[0] as Message);
}

export const Assertions = {
  assertThat,
  assertThatThrownBy,
  within: (offset: number) => ({ offset: Number(offset) }),
  assertEquals,
  assertNotEquals: (other: unknown, actual: unknown, message?: Message) =>
    check(!isSame(other, actual), `expected: not equal but was: <${stringOf(actual)}>`, message),
  assertTrue: (actual: boolean, message?: Message) => assertEquals(true, actual, message),
  assertFalse: (actual: boolean, message?: Message) => assertEquals(false, actual, message),
  assertNull: (actual: unknown, message?: Message) => assertEquals(null, actual, message),
  assertNotNull: (actual: unknown, message?: Message) =>
    check(actual !== null, "expected: not <null>", message),
  assertThrows: (type: object, call: () => unknown, message?: Message) =>
    after(perform(thrownBy(call)), (error) => {
      const name = fullNameOf(type);
      check(error !== null, `Expected ${name} to be thrown, but nothing was thrown.`, message);
      const problem = `Unexpected exception type thrown, ${mismatch(name, classNameOf(error!))}`;
      check(isInstance(error, type), problem, message);
      return error;
    }),
  fail(message = ""): never {
    throw new AssertionError(message);
  },
};
