import { type Anchor, anchorAt, type Axis, xOfTime } from "./axis.ts";
import { clamp } from "./search.ts";

/** The part of the axis that is on screen. */
export interface Viewport {
  from: number;
  /** 1 shows everything. */
  zoom: number;
}

/** A viewport in terms of the run, so that it lasts across views and sizes. */
export type Window = readonly [Anchor, Anchor];

export const WHOLE: Viewport = { from: 0, zoom: 1 };

export function viewportOf(axis: Axis, window: Window | undefined): Viewport {
  if (!window) return WHOLE;
  const [from, to] = window.map(({ at, part }) => xOfTime(axis.instants, at, part));
  return confine(axis, { from, zoom: axis.width / (to - from) });
}

export function windowOf(axis: Axis, { from, zoom }: Viewport): Window | undefined {
  if (zoom < 1.001) return undefined;
  return [anchorAt(axis, from), anchorAt(axis, from + axis.width / zoom)];
}

export function toScreen({ from, zoom }: Viewport, x: number): number {
  return (x - from) * zoom;
}

export function toAxis({ from, zoom }: Viewport, screenX: number): number {
  return from + screenX / zoom;
}

/** Zooms so that what is at `screenX` stays there. */
export function zoomAt(axis: Axis, viewport: Viewport, factor: number, screenX: number): Viewport {
  const { zoom } = confine(axis, { from: 0, zoom: viewport.zoom * factor });
  return confine(axis, { from: toAxis(viewport, screenX) - screenX / zoom, zoom });
}

export function panBy(axis: Axis, viewport: Viewport, pixels: number): Viewport {
  return confine(axis, { ...viewport, from: toAxis(viewport, pixels) });
}

/** Pans to `x`, if it is off screen. */
export function reveal(axis: Axis, viewport: Viewport, x: number): Viewport {
  const screenX = toScreen(viewport, x);
  if (screenX >= 0 && screenX <= axis.width) return viewport;
  return panBy(axis, viewport, screenX - axis.width / 4);
}

function confine(axis: Axis, viewport: Viewport): Viewport {
  const deepest = Math.max(16, ...axis.steps.map((steps) => steps.length));
  const zoom = clamp(viewport.zoom, 1, deepest);
  return { from: clamp(viewport.from, 0, axis.width - axis.width / zoom), zoom };
}
