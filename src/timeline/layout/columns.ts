import type { Mark, Row, Shape } from "../rows/row.ts";
import { wantedWidth } from "./marks.ts";

/** The distance between columns, where there is room. */
export const COLUMN_WIDTH = 24;

/** Marks of one instant that can stand above one another, because they are one sweep of signals. */
export interface Column {
  at: number;
  firstStep: number;
  /** The room that its labels would like, beyond `COLUMN_WIDTH`. */
  extra: number;
  /** Whether it has a mark with few like it in its lane, such as the one error in a long stream. */
  isRare: boolean;
}

interface Entry {
  mark: Mark;
  step: number;
  row: number;
  column: number;
  isRare: boolean;
  /** The next mark of the same lane, which its label must not reach. */
  next?: Entry;
}

const MOST_RARE = 4;
const RISING: ReadonlySet<Shape> = new Set(["subscribe", "demand", "cancel"]);

/**
 * Orders the marks of one run from left to right. Within a column, signals read downwards, and
 * subscription, demand and cancellation read upwards.
 *
 * @param pixelsPerMilli The least room that time will get, which labels may reach into.
 */
export function packColumns(rows: readonly Row[], duration: number, pixelsPerMilli: number) {
  const entries = entriesOf(rows);
  const columns: Column[] = [];
  entries.forEach((entry, index) => {
    if (index === 0 || !continuesSweep(entries[index - 1], entry)) {
      columns.push({ at: entry.mark.at, firstStep: entry.step, extra: 0, isRare: false });
    }
    columns.at(-1)!.isRare ||= entry.isRare;
    entry.column = columns.length - 1;
  });

  // From the right, so that a label counts the room which later labels have already claimed.
  const widthFrom = new Float64Array(columns.length + 1);
  for (let index = entries.length - 1; index >= 0; index--) {
    const { mark, column, next } = entries[index];
    const beyond = Math.max(column + 1, next?.column ?? columns.length);
    const time = ((next?.mark.at ?? duration) - mark.at) * pixelsPerMilli;
    const free = COLUMN_WIDTH + Math.max(time, widthFrom[column + 1] - widthFrom[beyond]);
    const own = columns[column];
    const margin = next ? 0 : COLUMN_WIDTH / 2;
    own.extra = Math.max(own.extra, wantedWidth(mark) + margin - free);
    widthFrom[column] = widthFrom[column + 1] + COLUMN_WIDTH + own.extra;
  }
  return columns;
}

function entriesOf(rows: readonly Row[]): Entry[] {
  const entries: Entry[] = [];
  rows.forEach(({ marks }, row) => {
    const counts = new Map<Shape, number>();
    for (const { shape } of marks) counts.set(shape, (counts.get(shape) ?? 0) + 1);
    let previous: Entry | undefined;
    for (const mark of marks) {
      if (mark.step === undefined) continue;
      const isRare = counts.get(mark.shape)! <= MOST_RARE;
      const entry: Entry = { mark, step: mark.step, row, column: 0, isRare, next: undefined };
      if (previous) previous.next = entry;
      entries.push((previous = entry));
    }
  });
  return entries.sort((a, b) => a.step - b.step);
}

function continuesSweep(before: Entry, entry: Entry): boolean {
  if (before.step === entry.step) return true;
  if (before.mark.at !== entry.mark.at) return false;
  const [earlier, shape] = [before.mark.shape, entry.mark.shape];
  if (RISING.has(shape)) return earlier === shape && entry.row < before.row;
  const isSamePhase = (earlier === "assemble") === (shape === "assemble");
  return isSamePhase && !RISING.has(earlier) && entry.row > before.row;
}
