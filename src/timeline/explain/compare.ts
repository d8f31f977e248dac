import type { Exchange } from "../../trace/exchange.ts";
import type { Trace } from "../../trace/trace.ts";
import { exchangeResult, formatNumber, formatTime, phrase, requestName } from "../format.ts";
import { requestLoad } from "../rows/requests.ts";
import type { Run } from "../run.ts";

/** How the current run stands to the pinned one, in one respect. */
export interface Difference {
  aspect: "Time" | "Requests" | "Result";
  pinned: string;
  current: string;
  verdict: string;
  /** What the verdict rests on, where the two summaries do not show it. */
  note?: string;
  isSame: boolean;
}

export function compareRuns(current: Run, pinned: Run): Difference[] {
  return [
    compareTimes(current.trace.duration, pinned.trace.duration),
    compareRequests(current, pinned),
    compareResults(resultsOf(current.trace), resultsOf(pinned.trace)),
  ];
}

function compareTimes(current: number, pinned: number): Difference {
  const change = `${formatTime(Math.abs(current - pinned))} ${current < pinned ? "faster" : "slower"}`;
  return {
    aspect: "Time",
    pinned: formatTime(pinned),
    current: formatTime(current),
    verdict: current === pinned ? "the same" : change,
    isSame: current === pinned,
  };
}

function compareRequests(current: Run, pinned: Run): Difference {
  const [now, before] = [current, pinned].map((run) => {
    const sent = run.trace.exchanges.filter(({ direction }) => direction === "outgoing");
    const peak = requestLoad(run, sent).peakRunning;
    const pace = peak > 1 ? `${formatNumber(peak)} at once` : "one at a time";
    return { sent, summary: phrase(formatNumber(sent.length), sent.length > 1 && pace) };
  });
  const [added, removed] = [without(now.sent, before.sent), without(before.sent, now.sent)];
  const changes = phrase(
    added.length > 0 && `${formatNumber(added.length)} more`,
    removed.length > 0 && `${formatNumber(removed.length)} fewer`,
  );
  return {
    aspect: "Requests",
    pinned: before.summary,
    current: now.summary,
    verdict: changes || "the same ones",
    note: phrase(listed("+", added), listed("−", removed)),
    isSame: !changes,
  };
}

/** What is left of `all` when each of `others` takes away one like itself. */
function without(all: Exchange[], others: Exchange[]): Exchange[] {
  const identity = ({ method, url }: Exchange) => `${method} ${url}`;
  const counts = new Map<string, number>();
  for (const key of others.map(identity)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return all.filter((exchange) => {
    const left = counts.get(identity(exchange)) ?? 0;
    counts.set(identity(exchange), left - 1);
    return left <= 0;
  });
}

function listed(sign: string, exchanges: Exchange[]): string | undefined {
  if (exchanges.length === 0) return undefined;
  const [first, ...others] = new Set(exchanges.map(requestName));
  return `${sign} ${first}${others.length > 0 ? ", …" : ""}`;
}

/** What a run gave: its endpoints' answers, what it printed, and the error that ended it. */
function resultsOf({ exchanges, console, error }: Trace): string[] {
  const answers = exchanges
    .filter(({ direction }) => direction === "incoming")
    .map((exchange) => phrase(exchangeResult(exchange), exchange.responseBody));
  const printed = console.filter(({ source }) => source === "program").map(({ text }) => text);
  return [...answers, ...printed, ...(error ? [error.message] : [])];
}

function compareResults(current: string[], pinned: string[]): Difference {
  const longer = current.length > pinned.length ? current : pinned;
  const differing = longer.findIndex((_, index) => current[index] !== pinned[index]);
  const shown = Math.max(0, differing);
  const missing = shown === 0 ? "nothing" : "nothing more";
  return {
    aspect: "Result",
    pinned: pinned[shown] ?? missing,
    current: current[shown] ?? missing,
    verdict: differing < 0 ? "the same" : "different",
    isSame: differing < 0,
  };
}
