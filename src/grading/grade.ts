import type { Scenario } from "../trace/scenario.ts";
import type { Trace } from "../trace/trace.ts";

/** One world in which a program is tried, and what must be true of the run. */
export interface Check {
  title: string;
  scenario: Scenario;
  /** Judged in order. Only the first that fails is reported, so put the most basic first. */
  expectations: Expectation[];
}

/** `all` has the runs of every check, in order, for what must be the same in two worlds. */
export type Expectation = (trace: Trace, all?: Trace[]) => Shortfall | undefined;

/** How a run fell short. Text between backticks is code. */
export interface Shortfall {
  expected: string;
  actual: string;
  /** The idea that the learner is missing. */
  advice?: string;
}

export interface Verdict {
  check: Check;
  trace: Trace;
  /** Missing where the check passed. */
  shortfall?: Shortfall;
}

/** Judges each check by the trace at the same index: the run of that check's scenario. */
export function grade(checks: Check[], traces: Trace[]): Verdict[] {
  return checks.map((check, index) => {
    const trace = traces[index];
    return {
      check,
      trace,
      shortfall: firstShortfall([runsToItsEnd, ...check.expectations], trace, traces),
    };
  });
}

export function allPassed(verdicts: Verdict[]): boolean {
  return verdicts.every((verdict) => !verdict.shortfall);
}

function firstShortfall(
  expectations: Expectation[],
  trace: Trace,
  all: Trace[],
): Shortfall | undefined {
  for (const expectation of expectations) {
    const shortfall = expectation(trace, all);
    if (shortfall) return shortfall;
  }
  return undefined;
}

const runsToItsEnd: Expectation = ({ outcome, error }) => {
  if (outcome === "completed") return undefined;
  const place = error?.line === undefined ? "" : `Line ${error.line}: `;
  return {
    expected: "The program runs to its end.",
    actual: place + (error?.message ?? outcome),
  };
};
