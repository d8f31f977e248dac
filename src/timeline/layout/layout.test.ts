import { beforeAll, describe, expect, test } from "vitest";
import type { Point } from "../rows/row.ts";
import type { Run } from "../run.ts";
import { diagramOf, runOf } from "../testing/runs.ts";
import { type SampleName, SAMPLES } from "../testing/samples.ts";
import { xOfPoint, xOfTime } from "./axis.ts";
import { cursorAt, xOfCursor } from "./cursor.ts";
import { type Diagram, rowsBetween } from "./diagram.ts";
import { locate } from "./locate.ts";
import { placeMarks, PLOT_MARGIN } from "./marks.ts";
import { placeSpans } from "./spans.ts";
import { type Label, textWidth } from "./text.ts";
import { layOutRuler } from "./ticks.ts";
import {
  toAxis,
  toScreen,
  type Viewport,
  viewportOf,
  WHOLE,
  windowOf,
  zoomAt,
} from "./viewport.ts";

const NAMES = Object.keys(SAMPLES) as SampleName[];
const runs = {} as Record<SampleName, Run>;

beforeAll(async () => {
  for (const name of NAMES) runs[name] = await runOf(SAMPLES[name]);
}, 120_000);

/** The labels of each line of the picture. */
function linesOfText(diagram: Diagram, viewport: Viewport): Label[][] {
  const { axis } = diagram;
  const lines = diagram.rows.flatMap(({ row, run }) => {
    const xOf = (point: Point) => toScreen(viewport, xOfPoint(axis, run, point));
    const [lane, ...brackets] = [row.spans, ...(row.brackets ?? [])].map((spans) =>
      placeSpans(spans, xOf, axis.width),
    );
    const { marks, crowds } = placeMarks(row.marks, xOf, axis.width);
    return [[...lane, ...marks, ...crowds], ...brackets];
  });
  return [layOutRuler(axis, viewport).ticks, ...lines].map((line) =>
    line.flatMap(({ label }) => label ?? []),
  );
}

function misplaced(labels: Label[], width: number): Label[] {
  const sorted = labels.toSorted((a, b) => a.x - b.x);
  return sorted.filter(({ x, text }, index) => {
    const limit = sorted[index + 1]?.x ?? width + PLOT_MARGIN;
    return !(x >= -PLOT_MARGIN && x + textWidth(text) <= limit);
  });
}

test.each(NAMES)("%s keeps its order, and no label overlaps or leaves the plot", (name) => {
  for (const view of ["requests", "marbles", "threads"] as const) {
    for (const width of [326, 700, 1900]) {
      const diagram = diagramOf([runs[name], runs.retried], view, { width, demand: width > 700 });
      const { axis } = diagram;
      const isOrdered = (x: number, step: number, all: Float64Array) =>
        x >= (all[step - 1] ?? 0) - 1e-6 && x <= axis.width + 1e-6;
      expect(axis.steps.every((steps) => steps.every(isOrdered))).toBe(true);
      for (const viewport of [WHOLE, zoomAt(axis, WHOLE, 3, 100), zoomAt(axis, WHOLE, 500, 200)]) {
        const faults = linesOfText(diagram, viewport).flatMap((line) =>
          misplaced(line, axis.width),
        );
        expect(faults, `${view} at ${width} px, zoom ${viewport.zoom}`).toEqual([]);
      }
    }
  }
});

test("a value with no room after it is named above the lane before it", () => {
  const { axis, rows } = diagramOf([runs.together], "marbles", { width: 340 });
  const { marks } = placeMarks(rows[1].row.marks, (mark) => xOfPoint(axis, 0, mark), axis.width);
  const { x, label, isLabelAside } = marks[1];
  expect(isLabelAside).toBe(true);
  expect(label!.text).toMatch(/^{"id":1,"name"/);
  expect(label!.x + textWidth(label!.text)).toBeLessThan(x);
});

describe("the ruler", () => {
  test("gives each value of one instant its own place, and says that the clock stands still", () => {
    const diagram = diagramOf([runs.simple], "marbles");
    const [ticks, source] = linesOfText(diagram, WHOLE).filter((line) => line.length > 0);
    expect(ticks.map(({ text }) => text)).toEqual(["0 ms"]);
    expect(source.map(({ text }) => text)).toEqual(["1", "2", "3", "4"]);
    expect(layOutRuler(diagram.axis, WHOLE).bands).toHaveLength(1);
  });

  test("keeps 40 ms visible beside 9 s, and marks the stretch", () => {
    const { axis } = diagramOf([runs.shortBesideLong], "requests", { width: 340 });
    const end = xOfTime(axis.instants, 40);
    expect(end).toBeGreaterThan(24);
    expect(layOutRuler(axis, WHOLE).stretches[0].left).toBe(0);
    expect(layOutRuler(axis, WHOLE).stretches[0].right).toBeGreaterThanOrEqual(end);
  });

  test("is linear at true scale", () => {
    const { axis } = diagramOf([runs.shortBesideLong], "marbles", { toScale: true });
    expect(xOfTime(axis.instants, 40) / axis.width).toBeCloseTo(40 / 9000);
    expect(layOutRuler(axis, WHOLE)).toMatchObject({ bands: [], stretches: [] });
  });

  test("is shared with a pinned run", () => {
    const { axis } = diagramOf([runs.together, runs.inTurn], "requests");
    const [now, pinned] = axis.steps.map((steps) => steps.at(-1)!);
    expect(now / pinned).toBeCloseTo(300 / 650);
  });
});

test("a cursor dropped on a mark has reached that mark and nothing of a later time", () => {
  const { axis } = diagramOf([runs.inner], "marbles");
  const { trace } = runs.inner;
  trace.events.forEach(({ at }, step) => {
    const cursor = cursorAt(axis, axis.steps[0][step]);
    expect(cursor.step).toBeGreaterThanOrEqual(step);
    expect(trace.events[cursor.step].at).toBe(at);
    expect(xOfCursor(axis, trace, cursor)).toBeCloseTo(axis.steps[0][step]);
  });
});

test("an HTTP event is found as the bar of its attempt", () => {
  const diagram = diagramOf([runs.retried], "requests");
  const { id, step } = runs.retried.trace.exchanges.find(({ start }) => start === 300)!;
  const { target, row } = locate(diagram, 0, { kind: "event", step });
  expect(target).toEqual({ kind: "exchange", exchange: id });
  expect(row!.row.label).toBe("GET /kitchen/menu");
});

test("zooming keeps its centre, and the same times stay on screen in another view", () => {
  const requests = diagramOf([runs.retried], "requests").axis;
  const zoomed = zoomAt(requests, WHOLE, 2, 200);
  expect(toAxis(zoomed, 200)).toBeCloseTo(200);

  const marbles = diagramOf([runs.retried], "marbles").axis;
  const window = windowOf(requests, zoomed)!;
  const carried = windowOf(marbles, viewportOf(marbles, window))!;
  carried.forEach(({ at }, side) => expect(at).toBeCloseTo(window[side].at));
});

test("what is drawn grows with the pixels, not with the events", () => {
  expect(runs.hundredThousand.trace.events.length).toBeGreaterThan(100_000);
  const { axis, rows } = diagramOf([runs.hundredThousand], "marbles");
  for (const zoom of [1, 30, 300, 3000]) {
    const viewport = zoomAt(axis, WHOLE, zoom, 300);
    const xOf = (point: Point) => toScreen(viewport, xOfPoint(axis, 0, point));
    const { marks, crowds } = placeMarks(rows[1].row.marks, xOf, axis.width);
    expect(marks.length + crowds.length).toBeGreaterThan(0);
    expect(marks.length + crowds.length).toBeLessThan(axis.width / 4);
  }
  const unfolded = diagramOf([runs.fullPool], "requests", {
    folds: new Map([["0:crowd 0", true]]),
  });
  expect(rowsBetween(unfolded, 20_000, 20_400).length).toBeGreaterThan(5);
  expect(rowsBetween(unfolded, 20_000, 20_400).length).toBeLessThan(15);
});
