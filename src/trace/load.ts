/* What became of a scenario's load, read from the exchanges that it made. */
import type { Exchange } from "./exchange.ts";
import { MOST_USERS, type Traffic } from "./scenario.ts";
import type { Trace } from "./trace.ts";

/** How long a user waits before hanging up, unless the scenario says, in ms. */
export const USUAL_PATIENCE = 60_000;

/** Why a load cannot be sent, if it cannot. */
export function problemWithLoad(load: readonly Traffic[]): string | undefined {
  for (const { users, over, after = 0, patience = USUAL_PATIENCE } of load) {
    if (!Number.isInteger(users) || users < 1)
      return "A crowd needs a whole number of users, 1 or more.";
    if (![over, after, patience].every((millis) => Number.isFinite(millis) && millis >= 0))
      return "A crowd's times must be numbers of milliseconds, 0 or more.";
  }
  const users = load.reduce((sum, traffic) => sum + traffic.users, 0);
  return users > MOST_USERS
    ? `A load may have ${MOST_USERS.toLocaleString("en")} users in all, and this one has ${users.toLocaleString("en")}.`
    : undefined;
}

/** Times are in ms. A percentile counts every user, for as long as they waited. */
export interface LoadSummary {
  users: number;
  /** Answered in full, with a status below 400. */
  succeeded: number;
  /** Answered with an error, or cut off. */
  failed: number;
  /** Hung up, or were still waiting when the run ended. */
  gaveUp: number;
  p50: number;
  p95: number;
  p99: number;
  max: number;
  /** From the first arrival until the last user was done. */
  span: number;
  /** Successes a second, over the whole span. */
  throughput: number;
  /** The most of these users that waited for a server thread at once. */
  peakQueue: number;
  /** The most server threads that were held at once, by any request. */
  peakBusy: number;
}

/** How many of something there were, from `at` on. */
export interface Level {
  at: number;
  count: number;
}

/** The calls of one crowd, or of all. */
export function callsOfLoad(trace: Trace, crowd?: number): Exchange[] {
  return trace.exchanges.filter(
    ({ traffic }) => traffic !== undefined && traffic === (crowd ?? traffic),
  );
}

export function hasSucceeded({ ending, status = 500 }: Exchange): boolean {
  return ending === "completed" && status < 400;
}

/** How many of the calls were waiting for a server thread, over time. */
export function queueOf(calls: readonly Exchange[]): Level[] {
  const changes = new Map<number, number>();
  const add = (at: number, change: number) => changes.set(at, (changes.get(at) ?? 0) + change);
  for (const { start, sentAt, end } of calls) {
    add(start, 1);
    const left = sentAt ?? end;
    if (left !== undefined) add(left, -1);
  }
  let count = 0;
  return [...changes]
    .sort(([a], [b]) => a - b)
    .map(([at, change]) => ({ at, count: (count += change) }));
}

/** How long each call took, the shortest first. One that had not ended counts until the run did. */
export function waitsOf(calls: readonly Exchange[], trace: Trace): number[] {
  return calls.map(({ start, end = trace.duration }) => end - start).sort((a, b) => a - b);
}

/** The value that `percent` of the sorted values do not exceed. */
export function percentile(sorted: readonly number[], percent: number): number {
  return sorted[Math.max(Math.ceil((sorted.length * percent) / 100) - 1, 0)] ?? 0;
}

/** The figures for `Scenario.load[crowd]`, or for all crowds together. */
export function summarizeLoad(trace: Trace, crowd?: number): LoadSummary {
  const calls = callsOfLoad(trace, crowd);
  const waits = waitsOf(calls, trace);
  const succeeded = calls.filter(hasSucceeded).length;
  const gaveUp = calls.filter(
    ({ ending }) => ending === "cancelled" || ending === "pending",
  ).length;
  const last = calls.reduce((latest, { end = trace.duration }) => Math.max(latest, end), 0);
  const span = last - (calls[0]?.start ?? 0);
  return {
    users: calls.length,
    succeeded,
    failed: calls.length - succeeded - gaveUp,
    gaveUp,
    p50: percentile(waits, 50),
    p95: percentile(waits, 95),
    p99: percentile(waits, 99),
    max: percentile(waits, 100),
    span,
    throughput: (succeeded * 1000) / Math.max(span, 1),
    peakQueue: peakOf(queueOf(calls)),
    peakBusy: peakOf(trace.server?.busy ?? []),
  };
}

function peakOf(levels: readonly Level[]): number {
  return levels.reduce((peak, { count }) => Math.max(peak, count), 0);
}
