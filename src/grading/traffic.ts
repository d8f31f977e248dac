import type { Exchange } from "../trace/exchange.ts";
import type { Trace } from "../trace/trace.ts";
import type { Expectation } from "./grade.ts";

function outgoing({ exchanges }: Trace): Exchange[] {
  return exchanges.filter(({ direction }) => direction === "outgoing");
}

/** The most requests that the services had in hand at one moment. Waiting in the pool is free. */
function mostAtOnce(trace: Trace): number {
  const spans = outgoing(trace).flatMap(({ sentAt, end = Infinity }) =>
    sentAt === undefined ? [] : { sentAt, end },
  );
  const openAt = (at: number) => spans.filter(({ sentAt, end }) => sentAt <= at && at < end).length;
  return Math.max(0, ...spans.map(({ sentAt }) => openAt(sentAt)));
}

/** The services never have more than `limit` of the program's requests in hand. */
export function atMostAtOnce(limit: number, advice: string): Expectation {
  return (trace) => {
    const most = mostAtOnce(trace);
    if (most <= limit) return undefined;
    return {
      expected: `At most ${limit} requests under way at one moment.`,
      actual: `There were ${most}.`,
      advice,
    };
  };
}

/** Every request has ended, or was cancelled, by the time that the last call is answered. */
export function leavesNoRequestOpen(advice: string): Expectation {
  return (trace) => {
    const answeredAt = trace.exchanges.findLast(({ call }) => call !== undefined)?.end ?? Infinity;
    const open = outgoing(trace).find(({ end = Infinity }) => end > answeredAt);
    if (!open) return undefined;
    return {
      expected: "No request is left running after your answer.",
      actual: `\`${open.method} ${open.url}\` was still open.`,
      advice,
    };
  };
}
