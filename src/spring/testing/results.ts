import { AssertionError } from "../../jdk/lang/exceptions.ts";
import { asThrowable } from "../../jdk/program-errors.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { world } from "../../simulation/world.ts";
import type { TestResult } from "../../trace/tests.ts";

type Identity = Pick<TestResult, "name" | "suite" | "line" | "isLoose">;

interface Running {
  /** Closes what the test in progress has left open. Unset between tests. */
  cleanUps?: (() => unknown)[];
}

const running = (): Running => ({});

export function isInTest(): boolean {
  return world().local(running).cleanUps !== undefined;
}

export function afterTest(cleanUp: () => unknown): void {
  world().local(running).cleanUps?.push(cleanUp);
}

/** Until it ends a test stands as failed, which it stays if the run is stopped or hangs. */
export function begin(identity: Identity): TestResult {
  const { trace, clock } = world();
  const message = "It never ended.";
  const result: TestResult = {
    ...identity,
    status: "failed",
    message,
    start: clock.now,
    end: clock.now,
  };
  (trace.tests ??= []).push(result);
  return result;
}

/** Runs a test, and writes how it ended into the trace. Only a loose one's failure is thrown on. */
export function* runTest<T>(identity: Identity, body: () => unknown): Steps<T | undefined> {
  const current = world();
  const state = current.local(running);
  const outer = state.cleanUps;
  const cleanUps: (() => unknown)[] = (state.cleanUps = []);
  const result = begin(identity);
  try {
    const value: T = yield body();
    Object.assign(result, { status: "passed", message: undefined });
    return value;
  } catch (thrown) {
    const error = asThrowable(thrown);
    if (!error) throw thrown;
    result.message = error instanceof AssertionError ? error.message.trim() : String(error);
    result.line = current.lineOf(error) ?? identity.line;
    if (identity.isLoose) throw thrown;
    return undefined;
  } finally {
    result.end = current.clock.now;
    state.cleanUps = outer;
    if (!current.ended) for (const cleanUp of cleanUps) yield cleanUp();
  }
}

/**
 * Runs a test, as JUnit runs a `@Test` method. It fails if it throws, and the program goes on.
 * Write `await` before it.
 * @example
 * await test("counts to two", async () => {
 *   await StepVerifier.create(Flux.range(1, 2)).expectNext(1, 2).verifyComplete();
 * });
 */
export function test(name: string, body: () => unknown): Promise<void> {
  const identity = { name: String(name), line: world().callSite() };
  return perform(runTest<void>(identity, body)) as Promise<void>;
}
