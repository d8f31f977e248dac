import type { Trace } from "../../trace/trace.ts";
import type { Point, Row } from "../rows/row.ts";
import { pointOf } from "../run.ts";
import { type Column, packColumns } from "./columns.ts";
import { shareRoom } from "./room.ts";
import { firstIndex } from "./search.ts";

/** One reading of the clock. It has a width where several things happen at it in turn. */
export interface Instant {
  at: number;
  left: number;
  right: number;
  /** Whether the time from here to the next instant is drawn much longer than to scale. */
  isStretched: boolean;
}

/** Maps runs to pixels from 0 to `width`, before any zoom. Later is never further left. */
export interface Axis {
  width: number;
  instants: Instant[];
  /** For each run, the place of each step. */
  steps: Float64Array[];
}

export interface Track {
  trace: Trace;
  rows: Row[];
}

/** @param timeShare The part of the width that is kept for time. Busy instants may take the rest. */
export function buildAxis(
  tracks: readonly Track[],
  width: number,
  timeShare: number,
  toScale: boolean,
): Axis {
  const duration = Math.max(...tracks.map(({ trace }) => trace.duration));
  const isLinear = toScale && duration > 0;
  const forTime = duration > 0 ? width * timeShare : 0;
  const pixelsPerMilli = forTime / (duration || 1);
  const columns = tracks.map(({ rows }) =>
    isLinear ? [] : packColumns(rows, duration, pixelsPerMilli),
  );
  const times = timesOf(tracks, columns, duration);
  const room = shareRoom(columns, times.length - 1, width, forTime);

  const offsets = columns.map((own) => new Float64Array(own.length));
  const widths = new Float64Array(times.length);
  columns.forEach((own, run) => {
    let [instant, used] = [0, 0];
    own.forEach(({ at }, index) => {
      if (at !== own[index - 1]?.at) used = 0;
      while (times[instant] < at) instant++;
      offsets[run][index] = used;
      used += room.extras[run][index];
      widths[instant] = Math.max(widths[instant], used);
      used += room.column;
    });
  });
  if (duration === 0) widths[0] = width;

  const instants = spread(times, widths, width, isLinear ? 0 : room.gap);
  const steps = tracks.map(({ trace }, run) =>
    placeSteps(trace, instants, columns[run], offsets[run]),
  );
  return { width, instants, steps };
}

function timesOf(tracks: readonly Track[], columns: Column[][], duration: number): Float64Array {
  const times = new Set([0, duration]);
  for (const own of columns) own.forEach(({ at }) => times.add(at));
  for (const { trace, rows } of tracks) {
    times.add(trace.duration);
    for (const { spans } of rows) {
      for (const { from, to } of spans) times.add(from.at).add(to.at);
    }
  }
  return Float64Array.from(times).sort();
}

/** Lays the instants out, with the time between them to scale unless it would be too short. */
function spread(
  times: Float64Array,
  widths: Float64Array,
  width: number,
  least: number,
): Instant[] {
  const room = width - widths.reduce((sum, own) => sum + own, 0);
  const gaps = times.subarray(1).map((at, index) => at - times[index]);
  let [roomLeft, timeLeft] = [room, times.at(-1)!];
  for (const gap of gaps.toSorted().subarray(0, -1)) {
    if ((gap * roomLeft) / timeLeft >= least) break;
    roomLeft -= least;
    timeLeft -= gap;
  }
  let x = 0;
  return Array.from(times, (at, index) => {
    const toScale = index < gaps.length ? (gaps[index] * roomLeft) / timeLeft : least;
    const [left, right] = [x, x + widths[index]];
    x = right + Math.max(least, toScale);
    return { at, left, right, isStretched: least > toScale * 1.25 };
  });
}

function placeSteps(trace: Trace, instants: Instant[], columns: Column[], offsets: Float64Array) {
  const places = new Float64Array(trace.events.length + 1);
  let [column, time, left] = [-1, NaN, 0];
  for (let step = 0; step < places.length; step++) {
    const at = trace.events[step]?.at ?? pointOf(trace).at;
    if (at !== time) [time, left] = [at, xOfTime(instants, at)];
    while (columns[column + 1]?.firstStep <= step) column++;
    places[step] = column >= 0 && columns[column].at === at ? left + offsets[column] : left;
  }
  return places;
}

/** @param part How far through the instant, from 0 to 1, if it has a width. */
export function xOfTime(instants: readonly Instant[], at: number, part = 0): number {
  const index = firstIndex(1, instants.length, (i) => instants[i].at > at) - 1;
  const [before, after] = [instants[index], instants.at(index + 1)];
  if (before.at === at) return before.left + part * (before.right - before.left);
  if (!after) return before.right;
  return before.right + ((at - before.at) / (after.at - before.at)) * (after.left - before.right);
}

/** A place on the ruler that keeps its meaning when the ruler is laid out anew. */
export interface Anchor {
  at: number;
  part: number;
}

export function anchorAt({ instants }: Axis, x: number): Anchor {
  const index = firstIndex(1, instants.length, (i) => instants[i].left > x) - 1;
  const [{ at, left, right }, after] = [instants[index], instants.at(index + 1)];
  if (x <= right || !after) return { at, part: right > left ? (x - left) / (right - left) : 0 };
  return { at: at + ((x - right) / (after.left - right)) * (after.at - at), part: 0 };
}

export function xOfPoint(axis: Axis, run: number, { at, step }: Point): number {
  return step === undefined ? xOfTime(axis.instants, at) : axis.steps[run][step];
}
