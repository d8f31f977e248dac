import type { Point, Span } from "../rows/row.ts";
import { MARK_RADIUS, PLOT_MARGIN } from "./marks.ts";
import { clamp, firstIndex } from "./search.ts";
import { type Label, textWidth } from "./text.ts";

const SHORTEST_BAR = 4;
const PADDING = 6;
/** Keeps a label clear of a sign at the end of its span. */
const END_CLEARANCE = MARK_RADIUS + 2;

export interface PlacedSpan {
  span: Span;
  left: number;
  right: number;
  /** Where a bar's time in a queue ends, and where reading its body begins. */
  sent: number;
  responded: number;
  label?: Label;
}

/** Takes time in proportion to the pixels: of spans that start on one pixel, one is drawn. */
export function placeSpans(
  spans: readonly Span[],
  xOf: (point: Point) => number,
  width: number,
): PlacedSpan[] {
  const onScreen = (x: number) => clamp(x, -PLOT_MARGIN, width + PLOT_MARGIN);
  const startOf = (index: number) => xOf(spans[index].from);
  const placed: PlacedSpan[] = [];
  let index = Math.max(0, firstIndex(0, spans.length, (i) => startOf(i) > -PLOT_MARGIN) - 1);
  while (index < spans.length && startOf(index) < width + PLOT_MARGIN) {
    const start = startOf(index);
    index = firstIndex(index + 1, spans.length, (i) => startOf(i) >= start + SHORTEST_BAR / 2);
    const span = spans[index - 1];
    const end = Math.max(xOf(span.to), start + (span.look === "bar" ? SHORTEST_BAR : 0));
    if (end <= -PLOT_MARGIN) continue;
    const [left, right] = [onScreen(start), onScreen(end)];
    const within = (at: number) => clamp(xOf({ at }), left, right);
    const { queuedUntil = span.from.at, bodyFrom = span.to.at } = span;
    const sent = queuedUntil > span.from.at ? within(queuedUntil) : left;
    const responded = bodyFrom < span.to.at ? within(bodyFrom) : right;
    placed.push({ span, left, right, sent, responded });
  }
  return placed.map((own, at) => ({ ...own, label: labelOf(own, placed, at, width) }));
}

function labelOf(own: PlacedSpan, all: PlacedSpan[], index: number, plotWidth: number) {
  const { span, left, right } = own;
  const isCentred = span.look === "pause" || span.look === "bracket";
  const start = Math.max(left, 0) + (span.look === "held" ? END_CLEARANCE : PADDING);
  const limit = Math.min(right, all[index + 1]?.left ?? Infinity, plotWidth);
  const end = limit - (isCentred ? PADDING : END_CLEARANCE);
  const mayLeave = span.look === "bracket" || span.look === "bar";

  for (const text of span.labels ?? []) {
    const width = textWidth(text);
    if (width <= end - start) return { text, x: isCentred ? (start + end - width) / 2 : start };
    if (!mayLeave) continue;
    const after = right + END_CLEARANCE;
    if (index === all.length - 1 && after + width <= plotWidth) return { text, x: after };
    const before = left - PADDING - width;
    if (index === 0 && before >= 0) return { text, x: before };
  }
  return undefined;
}
