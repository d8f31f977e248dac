import { formatTime } from "../format.ts";
import { anchorAt, type Axis, type Instant, xOfTime } from "./axis.ts";
import { PLOT_MARGIN } from "./marks.ts";
import { clamp, firstIndex } from "./search.ts";
import { type Label, textWidth } from "./text.ts";
import { toAxis, toScreen, type Viewport } from "./viewport.ts";

interface Stretch {
  left: number;
  right: number;
}

export interface Ruler {
  ticks: { x: number; label: Label; isBand: boolean }[];
  /** Where the clock stands still. */
  bands: Stretch[];
  /** Where time is drawn longer than to scale. */
  stretches: Stretch[];
}

const ROUND_TICK_SPACING = 110;
const NARROWEST_BAND = 8;
/** A band reaches this far beyond the marks at its ends, short of its neighbours. */
const BAND_MARGIN = 12;
/** With more instants than this on screen, round times say more than theirs do. */
const MOST_NAMED_INSTANTS = 16;

export function layOutRuler(axis: Axis, viewport: Viewport): Ruler {
  const { instants, width } = axis;
  const screen = (x: number) => clamp(toScreen(viewport, x), -PLOT_MARGIN, width + PLOT_MARGIN);
  const visible = visibleInstants(axis, viewport);
  const ruler: Ruler = { ticks: [], bands: [], stretches: [] };

  const addTick = (at: number, x: number, spacing: number) => {
    if (x < -0.5 || x > width + 0.5) return;
    const text = formatTime(at);
    const size = textWidth(text);
    const left = clamp(x - size / 2, 2 - PLOT_MARGIN, width + PLOT_MARGIN - 2 - size);
    const isClear = ruler.ticks.every(
      ({ label }) =>
        left > label.x + textWidth(label.text) + spacing || left + size + spacing < label.x,
    );
    const isBand = ruler.bands.some((band) => band.left <= x && x <= band.right);
    if (isClear) ruler.ticks.push({ x, label: { text, x: left }, isBand });
  };

  const wide: Instant[] = [];
  for (const index of visible) {
    const instant = instants[index];
    const [left, right] = [screen(instant.left), screen(instant.right)];
    if (right - left >= NARROWEST_BAND) {
      const margin = (gap: number) => clamp((gap * viewport.zoom) / 2 - 1, -1, BAND_MARGIN);
      const before = margin(instant.left - (instants[index - 1]?.right ?? -Infinity));
      const after = margin((instants[index + 1]?.left ?? Infinity) - instant.right);
      ruler.bands.push({ left: left - before, right: right + after });
      wide.push(instant);
    }
    if (!instant.isStretched) continue;
    const stretch = { left: right, right: screen(instants[index + 1].left) };
    const previous = ruler.stretches.at(-1);
    if (previous && stretch.left - previous.right < NARROWEST_BAND) previous.right = stretch.right;
    else ruler.stretches.push(stretch);
  }

  const few = visible.length <= MOST_NAMED_INSTANTS ? visible.map((i) => instants[i]) : [];
  for (const { at, left, right } of [instants.at(-1)!, instants[0], ...wide, ...few]) {
    const [from, to] = [screen(left), screen(right)];
    if (to >= 0 && from <= width + 0.5)
      addTick(at, (Math.max(from, 0) + Math.min(to, width)) / 2, 10);
  }
  for (const at of roundTimes(axis, viewport)) {
    addTick(
      at,
      toScreen(viewport, xOfTime(instants, at, 0.5)),
      few.length > 2 ? ROUND_TICK_SPACING : 24,
    );
  }
  return ruler;
}

/** The indices of the instants on screen, and of the one before. At most one to a pixel. */
function visibleInstants({ instants, width }: Axis, viewport: Viewport): number[] {
  const firstFrom = (screenX: number, from: number) => {
    const x = toAxis(viewport, screenX);
    return firstIndex(from, instants.length, (index) => instants[index].right >= x);
  };
  const indices: number[] = [];
  let index = Math.max(0, firstFrom(0, 0) - 1);
  while (index < instants.length && toScreen(viewport, instants[index].left) <= width + 0.5) {
    indices.push(index);
    index = firstFrom(toScreen(viewport, instants[index].right) + 1, index + 1);
  }
  return indices;
}

function roundTimes(axis: Axis, viewport: Viewport): number[] {
  const [from, to] = [0, axis.width].map((x) => anchorAt(axis, toAxis(viewport, x)).at);
  const rough = Math.max(1, ((to - from) * ROUND_TICK_SPACING) / axis.width);
  const magnitude = 10 ** Math.floor(Math.log10(rough));
  const interval = magnitude * [1, 2, 5, 10].find((multiple) => magnitude * multiple >= rough)!;
  const first = Math.ceil(from / interval);
  const count = Math.floor(to / interval) - first + 1;
  return Array.from({ length: count }, (_, index) => (first + index) * interval);
}
