import { NO_CAUSE } from "../../trace/events.ts";
import { heading, type Mark, type Row, type RowOptions } from "../rows/row.ts";
import type { View } from "../rows/views.ts";
import type { Run } from "../run.ts";
import { type Axis, buildAxis } from "./axis.ts";
import { CHART_HEIGHT } from "./chart.ts";
import { PLOT_MARGIN } from "./marks.ts";
import { clamp, firstIndex } from "./search.ts";
import { CHARACTER_WIDTH, textWidth } from "./text.ts";

export const INDENT = 14;
export const NAME_MARGIN = 24;
export const BRACKET_HEIGHT = 17;
/** The line that a lane's name takes, where it stands above the lane. A finger must hit it. */
export const NAME_HEIGHT = 24;
const LONGEST_CALL = 32 * CHARACTER_WIDTH;
const LANE_HEIGHT = 32;
const HEADING_HEIGHT = 28;
/** Below this width, names stand above their lanes and the ruler takes the whole width. */
const NARROW = 520;

export interface PlacedRow {
  key: string;
  row: Row;
  /** 0 is the current run, and 1 the pinned one. */
  run: number;
  top: number;
  height: number;
  /** From `top` to the line that marks sit on. */
  baseline: number;
}

/** A view of one or two runs, laid out for a width. Zooming and scrolling do not change it. */
export interface Diagram {
  runs: readonly Run[];
  rows: PlacedRow[];
  axis: Axis;
  width: number;
  height: number;
  /** The width of the column of names. 0 where they stand above their lanes. */
  gutter: number;
  /** For each run, the index of the row that draws each step, or -1. */
  rowOfStep: Int32Array[];
}

export interface DiagramOptions extends RowOptions {
  width: number;
  toScale: boolean;
  pinnedLabel: string;
}

export function layOutDiagram(runs: readonly Run[], view: View, options: DiagramOptions): Diagram {
  const { width, toScale, pinnedLabel } = options;
  const tracks = runs.map((run, index) => {
    const own = { ...options, folds: foldsOfRun(options.folds, index) };
    return { trace: run.trace, rows: view.rows(run, own) };
  });
  const gutter =
    width < NARROW
      ? 0
      : gutterFor(
          tracks.flatMap(({ rows }) => rows),
          width,
        );
  const rows: PlacedRow[] = [];
  let top = 0;
  tracks.forEach((track, run) => {
    const titles = runs.length > 1 ? [runTitle(run === 0 ? "Now" : pinnedLabel)] : [];
    const notes = track.rows.length === 0 ? [heading("nothing", view.nothing)] : [];
    for (const row of [...titles, ...notes, ...track.rows]) {
      const { height, baseline } = measure(row, gutter === 0);
      rows.push({ key: foldKey(run, row.key), row, run, top, height, baseline });
      top += height;
    }
  });
  const axis = buildAxis(tracks, width - gutter - 2 * PLOT_MARGIN, view.timeShare, toScale);
  return { runs, rows, axis, width, height: top + 6, gutter, rowOfStep: indexSteps(runs, rows) };
}

/** Both runs number their rows alike, so a key names the run too. */
export function foldKey(run: number, key: string): string {
  return `${run}:${key}`;
}

function foldsOfRun(folds: RowOptions["folds"], run: number): RowOptions["folds"] {
  const prefix = foldKey(run, "");
  const own = [...folds].filter(([key]) => key.startsWith(prefix));
  return new Map(own.map(([key, isOpen]) => [key.slice(prefix.length), isOpen]));
}

function runTitle(label: string): Row {
  return { ...heading("title", label), isTitle: true };
}

function gutterFor(rows: Row[], width: number): number {
  let widest = 0;
  for (const { label, caption = "", depth, isHeading } of rows) {
    // Long arguments are cut short, rather than take room from the ruler.
    const name = Math.min(textWidth(label), label.includes("(") ? LONGEST_CALL : Infinity);
    const text = Math.max(name, textWidth(caption));
    if (!isHeading) widest = Math.max(widest, depth * INDENT + text);
  }
  return Math.ceil(clamp(NAME_MARGIN + widest + 8, 96, Math.min(360, width * 0.38)));
}

function measure(row: Row, isNarrow: boolean): { height: number; baseline: number } {
  if (row.isHeading) return { height: HEADING_HEIGHT, baseline: HEADING_HEIGHT / 2 };
  const name = isNarrow ? NAME_HEIGHT : 0;
  if (row.load) {
    const baseline = name + 24 + CHART_HEIGHT;
    return { height: baseline + 8, baseline };
  }
  const above = name + (row.brackets?.length ?? 0) * BRACKET_HEIGHT;
  const lane = isNarrow ? LANE_HEIGHT - 4 : LANE_HEIGHT + (row.caption ? 8 : 0);
  return { height: above + lane, baseline: above + lane / 2 };
}

function indexSteps(runs: readonly Run[], rows: PlacedRow[]): Int32Array[] {
  const indices = runs.map(({ trace }) => new Int32Array(trace.events.length).fill(-1));
  rows.forEach(({ row, run }, index) => {
    for (const { step, target } of row.marks) {
      if (step !== undefined && !target) indices[run][step] = index;
    }
  });
  return indices;
}

export function rowsBetween({ rows }: Diagram, top: number, bottom: number): PlacedRow[] {
  const first = firstIndex(0, rows.length, (index) => rows[index].top + rows[index].height > top);
  const end = firstIndex(first, rows.length, (index) => rows[index].top >= bottom);
  return rows.slice(first, end);
}

const MOST_HIDDEN_CAUSES = 12;

/** The nearest cause of a mark that is drawn too, if it happened at the same instant. */
export function drawnCause(diagram: Diagram, run: number, mark: Mark): number | undefined {
  if (mark.step === undefined || mark.target || mark.shape === "assemble") return undefined;
  const { events } = diagram.runs[run].trace;
  let step = events[mark.step].cause;
  for (let hops = 0; hops < MOST_HIDDEN_CAUSES && step !== NO_CAUSE; hops++) {
    if (events[step].at !== mark.at) return undefined;
    if (diagram.rowOfStep[run][step] >= 0) return step;
    step = events[step].cause;
  }
  return undefined;
}
