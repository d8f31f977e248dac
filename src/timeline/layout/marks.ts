import { plural } from "../format.ts";
import type { Mark, Shape } from "../rows/row.ts";
import { clamp, firstIndex } from "./search.ts";
import { CHARACTER_WIDTH, fitText, type Label, textWidth } from "./text.ts";

export const MARK_RADIUS = 10;
/** The margin of the plot, which a mark at either end of the ruler reaches into. */
export const PLOT_MARGIN = 16;
/** Marks that are closer than this merge into a crowd. */
const LEAST_SPACING = 6;
const LONGEST_WISH = 44 * CHARACTER_WIDTH;
/** These labels are asides, and take only the room that others leave. */
const SHORTER_WISHES: Partial<Record<Shape, number>> = {
  log: 22 * CHARACTER_WIDTH,
  work: 9 * CHARACTER_WIDTH,
};
const PADDING = 7;
/** The least distance from the end of a label to the centre of the next mark. */
const CLEARANCE = MARK_RADIUS + 2;

export interface PlacedMark {
  mark: Mark;
  x: number;
  radius: number;
  /** The right edge of the mark with its label. */
  right: number;
  label?: Label;
  /** Whether the label stands above the lane before the mark, for lack of room after it. */
  isLabelAside?: boolean;
}

/** Marks that are too close to tell apart at this zoom. */
export interface Crowd {
  /** The mark in its middle, which gives it its look. */
  typical: Mark;
  count: number;
  left: number;
  right: number;
  label?: Label;
}

/** A marble holds its text. Any other mark has it alongside, behind its sign. */
function textOffset({ shape }: Mark): number {
  return shape === "value" || shape === "work" || shape === "log" ? -CHARACTER_WIDTH / 2 : 10;
}

/** How far away a mark would like the next one to be, for its label to be read. */
export function wantedWidth(mark: Mark): number {
  // The bar that follows a hold has the label.
  if (mark.shape === "hold") return LONGEST_WISH * 0.6;
  if (!mark.label) return 0;
  const text = Math.min(textWidth(mark.label), SHORTER_WISHES[mark.shape] ?? LONGEST_WISH);
  return textOffset(mark) + text + PADDING + CLEARANCE + 0.5;
}

/** Takes time in proportion to the pixels, not to the marks. */
export function placeMarks(marks: readonly Mark[], xOf: (mark: Mark) => number, width: number) {
  const xAt = (index: number) => xOf(marks[index]);
  const end = firstIndex(0, marks.length, (index) => xAt(index) > width + 1);
  const placed: PlacedMark[] = [];
  const crowds: Crowd[] = [];
  let index = firstIndex(0, end, (candidate) => xAt(candidate) >= -1);
  while (index < end) {
    const last = lastOfCrowd(index);
    if (last > index) {
      crowds.push(crowdOf(marks[(index + last) >>> 1], last - index + 1, xAt(index), xAt(last)));
    }
    // The last of a crowd is drawn too, where it tells how the lane ended.
    const x = xAt(last);
    const before = index > 0 ? x - xAt(index - 1) : Infinity;
    const after = last + 1 < marks.length ? xAt(last + 1) - x : Infinity;
    const room = Math.min(after - CLEARANCE, width + PLOT_MARGIN - 2 - x);
    const radius = clamp(Math.min(before, after) / 2 - 0.5, 2.5, MARK_RADIUS);
    const inline = withLabel(marks[last], x, radius, room);
    const free = Math.max(0, placed.at(-1)?.right ?? 0, crowds.at(-1)?.right ?? 0);
    const own = withLabelAside(inline, x - free) ?? inline;
    if (last === index || own.label || own.mark.shape !== crowds.at(-1)!.typical.shape)
      placed.push(own);
    index = last + 1;
  }
  return { marks: placed, crowds };

  function lastOfCrowd(first: number): number {
    let last = first;
    while (last + 1 < end && xAt(last + 1) - xAt(last) < LEAST_SPACING) {
      const reach = xAt(last) + LEAST_SPACING;
      last = Math.max(last + 1, firstIndex(last + 1, end, (next) => xAt(next) >= reach) - 1);
    }
    return last;
  }
}

const NOUNS: Partial<Record<Shape, string>> = {
  log: "line",
  work: "task",
  hold: "event",
  chunk: "",
};

function crowdOf(typical: Mark, count: number, left: number, right: number): Crowd {
  const noun = NOUNS[typical.shape] ?? "signal";
  const text = `${plural(count, noun)}, zoom in to see each`;
  const fitting = [text, plural(count, noun)].find(
    (own) => textWidth(own) < right - left - 2 * CLEARANCE,
  );
  const label = noun && fitting ? { text: fitting, x: left + PADDING } : undefined;
  return { typical, count, left, right, label };
}

/** A label cut shorter than this says little. */
const TELLING_LENGTH = 9;
/** Other marks may have a bar before them, with its own label. */
const ON_A_LIFELINE: ReadonlySet<Shape> = new Set([
  "value",
  "empty",
  "error",
  "cancel",
  "drop",
  "note",
]);

function withLabelAside(
  { mark, x, radius, label }: PlacedMark,
  room: number,
): PlacedMark | undefined {
  const shown = label?.text.length ?? 0;
  if (!mark.label || !ON_A_LIFELINE.has(mark.shape)) return undefined;
  if (shown >= Math.min(TELLING_LENGTH, mark.label.length)) return undefined;
  const text = fitText(mark.label, Math.min(room - CLEARANCE - PADDING, LONGEST_WISH));
  if (text.length < Math.min(shown + 4, mark.label.length)) return undefined;
  const aside = { text, x: x - CLEARANCE - textWidth(text) };
  return { mark, x, radius, right: x + radius, label: aside, isLabelAside: true };
}

function withLabel(mark: Mark, x: number, radius: number, room: number): PlacedMark {
  const bare = { mark, x, radius, right: x + radius };
  if (!mark.label) return bare;
  const offset = textOffset(mark);
  const width = mark.label.length < 3 ? textWidth(mark.label) : Infinity;
  if (offset < 0 && width <= radius * 1.6) {
    return { ...bare, label: { text: mark.label, x: x - width / 2 } };
  }
  if (room < MARK_RADIUS + PADDING) return bare;
  const text = fitText(mark.label, Math.min(room - offset - PADDING, 2 * LONGEST_WISH));
  if (!text) return bare;
  const right = x + offset + textWidth(text) + PADDING;
  return { mark, x, radius: MARK_RADIUS, right, label: { text, x: x + offset } };
}
