import type { TraceEvent } from "../../trace/events.ts";
import type { Trace } from "../../trace/trace.ts";
import { anchorAt, type Axis, xOfTime } from "./axis.ts";
import { firstIndex } from "./search.ts";

/** A moment to look at the run from. `step` is the last event that has happened, or -1. */
export interface Cursor {
  at: number;
  step: number;
}

export const START: Cursor = { at: 0, step: -1 };

export function cursorAt(axis: Axis, x: number): Cursor {
  if (x < 0) return START;
  const [steps] = axis.steps;
  const { at } = anchorAt(axis, Math.min(x, axis.width));
  const step = firstIndex(0, steps.length - 1, (index) => steps[index] > x + 1e-6) - 1;
  return { at, step };
}

export function xOfCursor(axis: Axis, trace: Trace, { at, step }: Cursor): number {
  return trace.events[step]?.at === at ? axis.steps[0][step] : xOfTime(axis.instants, at);
}

/** The nearest event before or after `step` that the view shows. */
export function stepFrom(
  { events }: Trace,
  step: number,
  direction: 1 | -1,
  shows: (event: TraceEvent) => boolean,
): Cursor | undefined {
  for (let next = step + direction; events[next]; next += direction) {
    if (shows(events[next])) return { at: events[next].at, step: next };
  }
  return undefined;
}
