import { stringOf } from "../../../jdk/format.ts";
import { AssertionError } from "../../../jdk/lang/exceptions.ts";
import { isSame } from "../assertions/assert.ts";

export function expectTrue(holds: boolean, problem: string): void {
  if (!holds) throw new AssertionError(problem);
}

export function expectEqual(subject: string, expected: unknown, actual: unknown): void {
  const problem = `${subject} expected:<${stringOf(expected)}> but was:<${stringOf(actual)}>`;
  expectTrue(isSame(expected, actual), problem);
}
