import { callsOfLoad, summarizeLoad } from "../trace/load.ts";
import type { Expectation } from "./grade.ts";

/** So many users of the scenario's crowd at this index get each status, and none gets another. */
export function crowdGets(
  crowd: number,
  usersByStatus: Record<number, number>,
  advice: string,
): Expectation {
  const describe = (counts: Record<string, number>) =>
    Object.entries(counts)
      .map(([status, users]) => `${users} with ${status}`)
      .join(", and ");

  return (trace) => {
    const counts: Record<string, number> = {};
    for (const { status = "no answer" } of callsOfLoad(trace, crowd)) {
      counts[status] = (counts[status] ?? 0) + 1;
    }
    if (describe(counts) === describe(usersByStatus)) return undefined;
    return {
      expected: `Of the users, ${describe(usersByStatus)}.`,
      actual: `There were ${describe(counts)}.`,
      advice,
    };
  };
}

/** Every user of the crowd gets this body. */
export function crowdReads(crowd: number, body: string, advice: string): Expectation {
  return (trace) => {
    const other = callsOfLoad(trace, crowd).find(({ responseBody }) => responseBody !== body);
    if (!other) return undefined;
    const got = other.responseBody ? `\`${other.responseBody}\`` : "nothing";
    return {
      expected: `Each of the users gets \`${body}\`.`,
      actual: `The one who came at ${other.start} ms got ${got}.`,
      advice,
    };
  };
}

/** No user of the crowd waits longer than `millis`. */
export function crowdWaitsAtMost(crowd: number, millis: number, advice: string): Expectation {
  return (trace) => {
    const { max } = summarizeLoad(trace, crowd);
    if (max <= millis) return undefined;
    return {
      expected: `None of the users waits more than ${millis} ms.`,
      actual: `One waited ${max} ms.`,
      advice,
    };
  };
}
