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

/** Takes time in proportion to the pixels: of spans that start together, two are drawn. */
export function placeSpans(
  spans: readonly Span[],
  xOf: (point: Point) => number,
  width: number,
): PlacedSpan[] {
  const startOf = (index: number) => xOf(spans[index].from);
  const chosen: Span[] = [];
  let index = Math.max(0, firstIndex(0, spans.length, (i) => startOf(i) > -PLOT_MARGIN) - 1);
  while (index < spans.length && startOf(index) < width + PLOT_MARGIN) {
    const reach = startOf(index) + SHORTEST_BAR;
    const next = firstIndex(index + 1, spans.length, (i) => startOf(i) >= reach);
    chosen.push(...new Set([spans[index], spans[next - 1]]));
    index = next;
  }
  const placed = chosen
    .map((span) => place(span, xOf, width))
    .filter(({ right }) => right > -PLOT_MARGIN);
  return placed.map((own, at) => ({ ...own, label: labelOf(own, placed, at, width) }));
}

function place(span: Span, xOf: (point: Point) => number, width: number): PlacedSpan {
  const { from, to, look, queuedUntil = from.at, bodyFrom = to.at } = span;
  const end = Math.max(xOf(to), xOf(from) + (look === "bar" ? SHORTEST_BAR : 0));
  const [left, right] = [xOf(from), end].map((x) => clamp(x, -PLOT_MARGIN, width + PLOT_MARGIN));
  const within = (at: number) => clamp(xOf({ at }), left, right);
  const sent = queuedUntil > from.at ? within(queuedUntil) : left;
  const responded = bodyFrom < to.at ? within(bodyFrom) : right;
  return { span, left, right, sent, responded };
}

function labelOf(own: PlacedSpan, all: PlacedSpan[], index: number, plotWidth: number) {
  const { span, left, right } = own;
  const isCentred = span.look === "pause" || span.look === "bracket";
  const followsSign = span.look === "held" || all[index - 1]?.span.hasEndSign;
  const start = Math.max(left, 0) + (followsSign ? END_CLEARANCE + 2 : PADDING);
  const limit = Math.min(right, all[index + 1]?.left ?? Infinity, plotWidth);
  const isCovered = span.look === "held" || span.hasEndSign;
  const end = limit - (isCovered ? END_CLEARANCE : isCentred ? PADDING : 2);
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
