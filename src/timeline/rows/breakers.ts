import type { BreakerReading, BreakerRecord, BreakerState } from "../../trace/breaker.ts";
import type { Trace } from "../../trace/trace.ts";
import { formatNumber, phrase, plural } from "../format.ts";
import { gatherCrowds } from "./group.ts";
import {
  foldOf,
  linesOf,
  type Mark,
  type Row,
  type RowOptions,
  type Span,
  type Tone,
} from "./row.ts";

const STATE_TONES: Record<BreakerState, Tone> = {
  CLOSED: "success",
  OPEN: "error",
  FORCED_OPEN: "error",
  HALF_OPEN: "warning",
  DISABLED: "plain",
};

const SIGNS: Record<Exclude<BreakerReading["event"], "state">, Pick<Mark, "shape" | "tone">> = {
  success: { shape: "complete", tone: "success" },
  failure: { shape: "error", tone: "error" },
  rejected: { shape: "drop", tone: "warning" },
  cancelled: { shape: "cancel", tone: "warning" },
  ignored: { shape: "note", tone: "plain" },
};

/** How near a breaker is to judging, such as `20 of 100 calls`, or else what it found. */
function meterOf({ calls, failed, slow, minimum }: BreakerReading): string {
  if (calls < minimum) return `${formatNumber(calls)} of ${plural(minimum, "call")}`;
  const failures = `${formatNumber(failed)} of ${formatNumber(calls)} failed`;
  return phrase(failures, slow > 0 && `${formatNumber(slow)} slow`);
}

/** For each circuit breaker: its state, each call that it saw, and how full its window was. */
export function breakerRows(trace: Trace, options: RowOptions): Row[] {
  const breakers = (trace.breakers ?? []).map((breaker, id) => ({ ...breaker, id }));
  return gatherCrowds(breakers, ({ name }) => name).flatMap((alike) => {
    const [first] = alike;
    if (alike.length === 1) return rowsOf(first, trace, 0);
    const fold = foldOf(`breakers ${first.id}`, false, options);
    const caption = `${plural(alike.length, "circuit breaker")}, each with its own window`;
    const row = {
      key: fold.key,
      label: first.name,
      caption,
      depth: 0,
      fold,
      lines: linesOf(alike),
      marks: [],
      spans: [],
    };
    return [row, ...(fold.isOpen ? alike.flatMap((each) => rowsOf(each, trace, 1)) : [])];
  });
}

function rowsOf(breaker: BreakerRecord & { id: number }, trace: Trace, depth: number): Row[] {
  const { id, name, readings } = breaker;
  const targetOf = (reading: number) => ({ kind: "breaker", id, reading }) as const;
  const changes = readings.flatMap(({ event }, index) => (event === "state" ? index : []));
  const spans = changes.map((from, index): Span => {
    const next: number | undefined = changes[index + 1];
    const last = (next ?? readings.length) - 1;
    const { at, state } = readings[from];
    return {
      from: { at },
      to: { at: next === undefined ? trace.duration : readings[next].at },
      look: "bar",
      tone: STATE_TONES[state],
      labels: [phrase(state, meterOf(readings[last])), state],
      target: targetOf(last),
    };
  });
  const marks = readings.flatMap(({ at, event }, index) =>
    event === "state" ? [] : { at, ...SIGNS[event], target: targetOf(index) },
  );
  const rejected = readings.filter(({ event }) => event === "rejected").length;
  const blank = { depth: depth + 1, lines: linesOf([breaker]), marks: [], spans: [] };
  return [
    { ...blank, key: `breaker ${id}`, label: name, caption: "circuit breaker", depth, spans },
    {
      ...blank,
      key: `breaker ${id} calls`,
      label: "calls",
      caption: `${formatNumber(rejected)} rejected`,
      marks,
    },
    {
      ...blank,
      key: `breaker ${id} window`,
      label: "window",
      caption: meterOf(readings.at(-1)!),
      load: windowOf(breaker, trace),
    },
  ];
}

/** The chart's full height is the least that the breaker judges by. */
function windowOf({ readings, threshold }: BreakerRecord, trace: Trace): Row["load"] {
  const levels = readings.map(({ at, calls, failed }) => ({
    at,
    running: calls,
    failing: failed,
    queued: 0,
  }));
  const peak = readings.reduce((most, { calls, minimum }) => Math.max(most, calls, minimum), 0);
  return {
    levels: [...levels, { at: trace.duration, running: 0, failing: 0, queued: 0 }],
    peak,
    peakRunning: peak,
    peakQueued: 0,
    summary: `opens at ${threshold}% failed, once it holds ${plural(readings[0].minimum, "call")}`,
  };
}
