import { callsOfLoad, summarizeLoad } from "../trace/load.ts";
import { missedBody } from "./answers.ts";
import type { Expectation } from "./grade.ts";

/** So many users of the scenario's crowd at this index get each status, and none gets another. */
export function crowdHasStatuses(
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

/** Every user of each crowd in the scenario's load gets status 200 and that crowd's body. */
export function crowdsGet(bodies: string[], advice: string): Expectation {
  return ({ exchanges }) =>
    bodies
      .flatMap((body, index) => {
        const [first, ...others] = exchanges.filter(({ traffic }) => traffic === index);
        return [first, ...others].map((exchange) => missedBody(exchange, body, advice));
      })
      .find(Boolean);
}
