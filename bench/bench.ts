import type { Page } from "@playwright/test";

/** One measured number. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  goal?: { atMost: number } | { atLeast: number };
}

/** What a measure has to work with. */
export interface Bench {
  /** Where the production build is served. It ends in a slash. */
  address(): Promise<string>;
  /** A blank page in a new browser context, with nothing cached or stored. Closed for you. */
  newPage(): Promise<Page>;
}

/** The default export of each file in `measures/`. */
export type Measure = (bench: Bench) => Promise<Figure[]>;

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** Takes so many samples, one after another. */
export async function sample<T>(count: number, take: (turn: number) => Promise<T>): Promise<T[]> {
  const samples: T[] = [];
  for (let turn = 0; turn < count; turn++) samples.push(await take(turn));
  return samples;
}
