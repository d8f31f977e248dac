import type { TestResult } from "../trace/tests.ts";
import type { Trace } from "../trace/trace.ts";
import type { Expectation } from "./grade.ts";

const testsOf = ({ tests = [] }: Trace): TestResult[] =>
  tests.filter(({ status, isLoose }) => status !== "skipped" && !isLoose);

/** The program has tests, and they all pass. */
export function testsPass(advice: string): Expectation {
  return (trace) => {
    const tests = testsOf(trace);
    const failed = tests.find(({ status }) => status === "failed");
    if (tests.length > 0 && !failed) return undefined;
    const actual = failed ? `\`${failed.name}\` failed: ${failed.message}` : "No test ran.";
    return { expected: "Your tests pass.", actual, advice };
  };
}

/** In a world where something is wrong, one of the program's tests notices. */
export function aTestFails(advice: string): Expectation {
  return (trace) => {
    if (testsOf(trace).some(({ status }) => status === "failed")) return undefined;
    return { expected: "One of your tests fails.", actual: "None did.", advice };
  };
}
