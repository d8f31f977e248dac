import { type Column, COLUMN_WIDTH } from "./columns.ts";
import { clamp } from "./search.ts";

/** In a crowded run, the most of the room for marks that rare marks may keep for themselves. */
const RARE_SHARE = 0.6;
/** The shortest stretch of time is drawn this long, where there is room. */
const SHORTEST_GAP = 32;
/** A run that takes no time spreads its columns out, up to this far apart. */
const WIDEST_COLUMN = 72;

/** How the width of the ruler is spent, in pixels. */
export interface Room {
  /** Between the columns of one instant. */
  column: number;
  /** The least between two instants. */
  gap: number;
  /** For each run, what each column gets on top of that. */
  extras: number[][];
}

/** Order comes first: columns and gaps get their room, and labels share what is left. */
export function shareRoom(columns: Column[][], gaps: number, width: number, forTime: number): Room {
  const steps = stepsInTurn(columns);
  const gap = Math.min(SHORTEST_GAP, width / 12);
  const [forColumns, forGaps] = [steps * COLUMN_WIDTH, gaps * gap];

  const forLabels = width - forColumns - Math.max(forTime, forGaps);
  if (forLabels >= 0) {
    const extras = shareEvenly(
      columns.map((own) => own.map(({ extra }) => extra)),
      forLabels,
    );
    const spare = gaps > 0 ? 0 : forLabels - sum(extras);
    const column = clamp(COLUMN_WIDTH + spare / (steps + 1), COLUMN_WIDTH, WIDEST_COLUMN);
    return { column, gap, extras };
  }

  const scaleFor = (room: number) =>
    Math.min(room / (forColumns + forGaps), (room - forTime) / forColumns || Infinity);
  // The harder the squeeze, the more it pays to spare the rare marks.
  const squeeze = 1 - scaleFor(width);
  const extras = shareEvenly(columns.map(rareWishes), (width - forTime) * RARE_SHARE * squeeze);
  const scale = scaleFor(width - sum(extras));
  return { column: COLUMN_WIDTH * scale, gap: gap * scale, extras };
}

function rareWishes(columns: Column[]): number[] {
  return columns.map(({ at, isRare, extra }, index) => {
    const next = columns.at(index + 1);
    if (isRare) return extra + (next ? COLUMN_WIDTH : 0);
    return next?.isRare && next.at === at ? COLUMN_WIDTH / 2 : 0;
  });
}

/** How often a column follows another at the same instant. The runs share their instants. */
function stepsInTurn(columns: Column[][]): number {
  const most = new Map<number, number>();
  for (const own of columns) {
    let count = 0;
    own.forEach(({ at }, index) => {
      count = at === own[index - 1]?.at ? count + 1 : 0;
      if (count > (most.get(at) ?? 0)) most.set(at, count);
    });
  }
  return sum([[...most.values()]]);
}

/** Small wishes are met in full, and the rest get the same. */
function shareEvenly(wishes: number[][], budget: number): number[][] {
  const sorted = wishes.flatMap((own) => own.filter(Boolean)).sort((a, b) => a - b);
  let left = budget;
  for (const [index, wish] of sorted.entries()) {
    const share = left / (sorted.length - index);
    if (wish > share) return wishes.map((own) => own.map((each) => Math.min(each, share)));
    left -= wish;
  }
  return wishes;
}

function sum(lists: number[][]): number {
  return lists.reduce((total, list) => list.reduce((own, each) => own + each, total), 0);
}
