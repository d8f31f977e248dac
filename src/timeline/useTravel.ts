import { useEffect, useEffectEvent } from "react";
import type { TraceEvent } from "../trace/events.ts";
import { COLUMN_WIDTH } from "./layout/columns.ts";
import { type Cursor, cursorAt, START, stepFrom, xOfCursor } from "./layout/cursor.ts";
import type { Diagram } from "./layout/diagram.ts";
import { clamp } from "./layout/search.ts";
import {
  panBy,
  reveal,
  toAxis,
  toScreen,
  type Viewport,
  viewportOf,
  windowOf,
  zoomAt,
} from "./layout/viewport.ts";
import { selectedStep, type Standpoint, type Update } from "./state.ts";

/** Moving through a run, and over its diagram. Places are in pixels from the start of the plot. */
export interface Travel {
  viewport: Viewport;
  cursorX?: number;
  togglePlay(): void;
  step(direction: 1 | -1): void;
  scrub(screenX: number): void;
  toStart(): void;
  showAll(): void;
  /** Without a place, it zooms on the cursor or the selection. */
  zoom(factor: number, screenX?: number): void;
  pan(pixels: number): void;
  resetZoom(): void;
}

/** Playing crosses the screen in this many real ms. */
const CROSSING_TIME = 7000;
/** With reduced motion, the cursor jumps at this interval instead of gliding. */
const JUMP_INTERVAL = 700;

export function useTravel(
  diagram: Diagram,
  shows: (event: TraceEvent) => boolean,
  standpoint: Standpoint,
  update: Update,
): Travel {
  const { axis, runs } = diagram;
  const { trace } = runs[0];
  const { cursor, selection, isPlaying } = standpoint;
  const viewport = viewportOf(axis, standpoint.window);
  const cursorX = cursor && toScreen(viewport, xOfCursor(axis, trace, cursor));
  const selected = selectedStep(selection, 0);

  const moveViewport = (move: (before: Viewport) => Viewport) =>
    update(({ window }) => ({ window: windowOf(axis, move(viewportOf(axis, window))) }));

  const moveCursor = (to: Cursor, rest: Partial<Standpoint> = {}) => {
    update(() => ({ cursor: to, selection: undefined, ...rest }));
    moveViewport((before) => reveal(axis, before, xOfCursor(axis, trace, to)));
  };

  const showAll = () =>
    update(() => ({ cursor: undefined, selection: undefined, isPlaying: false }));

  const playOn = useEffectEvent((from: number | undefined, elapsed: number): number => {
    const start = from ?? xOfCursor(axis, trace, cursor ?? START) - 1;
    const x = start + (axis.width / viewport.zoom) * (elapsed / CROSSING_TIME);
    const end = Math.max(...axis.steps.map((steps) => steps.at(-1)!)) + COLUMN_WIDTH;
    if (start >= end) showAll();
    else moveCursor(cursorAt(axis, x));
    return x;
  });

  useEffect(() => {
    if (!isPlaying) return;
    const interval = matchMedia("(prefers-reduced-motion: reduce)").matches ? JUMP_INTERVAL : 0;
    let x: number | undefined;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now) {
      last ??= now;
      if (now - last > interval) {
        x = playOn(x, Math.min(now - last, JUMP_INTERVAL));
        last = now;
      }
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isPlaying, axis]);

  return {
    viewport,
    cursorX,
    showAll,
    togglePlay() {
      if (isPlaying) update(() => ({ isPlaying: false }));
      else
        moveCursor(cursor && cursor.step < trace.events.length - 1 ? cursor : START, {
          isPlaying: true,
        });
    },
    step(direction) {
      const outside = direction > 0 ? -1 : trace.events.length;
      // Between two events, a step back goes to the one that has just happened.
      const isPast = direction < 0 && cursor && cursor.at !== trace.events[cursor.step]?.at;
      const from = selected ?? (cursor ? cursor.step + Number(isPast) : outside);
      const to = stepFrom(trace, from, direction, shows);
      if (!to) return direction > 0 ? showAll() : moveCursor(START, { isPlaying: false });
      const target = { kind: "event", step: to.step } as const;
      moveCursor(to, { isPlaying: false, selection: { run: 0, target } });
    },
    scrub(screenX) {
      const x = toAxis(viewport, clamp(screenX, -1, axis.width));
      update(() => ({ cursor: cursorAt(axis, x), selection: undefined, isPlaying: false }));
    },
    toStart: () => moveCursor(START, { isPlaying: false }),
    zoom(factor, screenX) {
      const selectedX = selected && toScreen(viewport, axis.steps[0][selected]);
      const centre = clamp(screenX ?? selectedX ?? cursorX ?? axis.width / 2, 0, axis.width);
      moveViewport((before) => zoomAt(axis, before, factor, centre));
    },
    pan: (pixels) => moveViewport((before) => panBy(axis, before, pixels)),
    resetZoom: () => update(() => ({ window: undefined })),
  };
}
