/* Turns the runs of one load, one for each server, into what the lab draws. */
import { formatNumber } from "../../../../timeline/format.ts";
import type { Exchange } from "../../../../trace/exchange.ts";
import {
  callsOfLoad,
  hasSucceeded,
  type Level,
  type LoadSummary,
  percentile,
  queueOf,
  summarizeLoad,
  waitsOf,
} from "../../../../trace/load.ts";
import type { Trace } from "../../../../trace/trace.ts";

/** Evenly spaced values, from the left edge of a plot to the right. */
export interface Series {
  values: number[];
  /** A crowd's index, or what else the line stands for. */
  role: number | "level" | "errors";
}

export interface Plot {
  series: Series[];
  /** The value at the top edge. */
  top: number;
}

export interface Column {
  total: LoadSummary;
  crowds: LoadSummary[];
  /** Why the run ended early, or what most of the failed calls met. */
  trouble?: string;
  /** How many threads the server has, if there is a limit. */
  threads?: number;
  throughput: Plot;
  latency: Plot;
  busy: Plot;
  queue: Plot;
}

export interface Comparison {
  /** The ms that the plots over time cover, from the first user's arrival. */
  span: number;
  columns: Column[];
}

const SLICES = 50;
const PERCENTS = Array.from({ length: 100 }, (_, index) => index + 1);
const SHARED_SCALES = ["throughput", "latency", "queue"] as const;

/** The least round number that is not below `value`. */
function roundUp(value: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return [1, 2, 3, 4, 5, 6, 8, 10].map((step) => step * magnitude).find((top) => top >= value)!;
}

export function compare(traces: Trace[], crowds: number): Comparison {
  const span = roundUp(Math.max(SLICES, ...traces.map((trace) => summarizeLoad(trace).span + 1)));
  const columns = traces.map((trace) => columnOf(trace, crowds, span));
  for (const name of SHARED_SCALES) {
    const top = Math.max(...columns.map((column) => column[name].top));
    for (const column of columns) column[name].top = top;
  }
  return { span, columns };
}

function columnOf(trace: Trace, crowds: number, span: number): Column {
  const calls = callsOfLoad(trace);
  const byCrowd = Array.from({ length: crowds }, (_, crowd) => callsOfLoad(trace, crowd));
  const slicing = { from: calls[0]?.start ?? 0, width: span / SLICES };
  const failures = calls.filter(
    (call) => !hasSucceeded(call) && /completed|failed/.test(call.ending),
  );
  const levelsOf = (levels: Level[]) => plotOf([{ role: "level", values: peaks(levels, slicing) }]);
  const busy = levelsOf(trace.server?.busy ?? []);
  const threads = trace.server?.threads;
  return {
    total: summarizeLoad(trace),
    crowds: byCrowd.map((_, crowd) => summarizeLoad(trace, crowd)),
    trouble: trace.error?.message ?? commonest(failures),
    threads,
    throughput: plotOf([
      ...byCrowd.map((own, role) => ({ role, values: rates(own.filter(hasSucceeded), slicing) })),
      ...(failures.length > 0
        ? [{ role: "errors" as const, values: rates(failures, slicing) }]
        : []),
    ]),
    latency: plotOf(
      byCrowd.map((own, role) => {
        const waits = waitsOf(own, trace);
        return { role, values: PERCENTS.map((percent) => percentile(waits, percent)) };
      }),
    ),
    busy: { ...busy, top: threads ?? busy.top },
    queue: levelsOf(queueOf(calls)),
  };
}

function plotOf(series: Series[]): Plot {
  return { series, top: roundUp(Math.max(1, ...series.flatMap(({ values }) => values))) };
}

interface Slicing {
  from: number;
  width: number;
}

/** How many of the calls ended in each slice of time, a second. */
function rates(calls: Exchange[], { from, width }: Slicing): number[] {
  const counts = Array<number>(SLICES).fill(0);
  for (const { end } of calls) counts[Math.floor((end! - from) / width)]++;
  return counts.map((count) => (count * 1000) / width);
}

/** The highest level in each slice of time. */
function peaks(levels: Level[], { from, width }: Slicing): number[] {
  let next = 0;
  let current = 0;
  return Array.from({ length: SLICES }, (_, slice) => {
    while (levels[next]?.at <= from + slice * width) current = levels[next++].count;
    let peak = current;
    while (levels[next]?.at < from + (slice + 1) * width) {
      current = levels[next++].count;
      peak = Math.max(peak, current);
    }
    return peak;
  });
}

/** Failures are grouped by status and exception, since a message may name its thread. */
function commonest(failures: Exchange[]): string | undefined {
  const groups = new Map<string, { count: number; message?: string | null }>();
  for (const { status, ending, error } of failures) {
    const key = [ending === "failed" ? "cut off" : status, error?.name].filter(Boolean).join(", ");
    groups.set(key, { message: error?.message, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const [first] = [...groups].sort(([, a], [, b]) => b.count - a.count);
  if (!first) return undefined;
  const [key, { count, message }] = first;
  return `${formatNumber(count)} × ${key}${message ? `: ${message}` : ""}`;
}
