import type { Trace } from "./trace.ts";

/** How one of the program's own tests ended. */
export interface TestResult {
  name: string;
  /** In Java, its class. */
  suite?: string;
  status: "passed" | "failed" | "skipped";
  /** Why it failed. */
  message?: string;
  /** Where it failed, or else where it begins. */
  line?: number;
  start: number;
  end: number;
  /** A StepVerifier outside any test. Its failure is thrown at the program, which may catch it. */
  isLoose?: true;
}

export function hasFailedTest({ tests = [] }: Trace): boolean {
  return tests.some(({ status, isLoose }) => status === "failed" && !isLoose);
}

/** Such as `2 passed, 1 failed`. */
export function tallyOf(tests: readonly TestResult[]): string {
  const counts = (["passed", "failed", "skipped"] as const).map((wanted) => {
    return { wanted, count: tests.filter(({ status }) => status === wanted).length };
  });
  return counts.flatMap(({ wanted, count }) => (count > 0 ? `${count} ${wanted}` : [])).join(", ");
}
