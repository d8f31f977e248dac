import { formatNumber, phrase } from "../format.ts";

/** How many things were under way from `at` until the next level. */
export interface Level {
  at: number;
  running: number;
  /** The part of `running` that went on to fail. */
  failing: number;
  queued: number;
}

/** Many lifetimes, summed up as a chart. */
export interface Load {
  levels: Level[];
  peakRunning: number;
  peakQueued: number;
  /** The most that were running or queued at once. */
  peak: number;
}

export interface Lifetime {
  queuedAt?: number;
  start: number;
  end: number;
  failed: boolean;
}

export function loadOf(lifetimes: readonly Lifetime[]): Load {
  const changes = new Map<number, Level>();
  const changeAt = (at: number): Level => {
    if (!changes.has(at)) changes.set(at, { at, running: 0, failing: 0, queued: 0 });
    return changes.get(at)!;
  };
  for (const { queuedAt, start, end, failed } of lifetimes) {
    changeAt(queuedAt ?? start).queued++;
    changeAt(start).queued--;
    changeAt(start).running++;
    changeAt(end).running--;
    if (!failed) continue;
    changeAt(start).failing++;
    changeAt(end).failing--;
  }

  const levels = [...changes.values()].sort((a, b) => a.at - b.at);
  const load = { levels, peakRunning: 0, peakQueued: 0, peak: 0 };
  levels.forEach((level, index) => {
    const before = levels[index - 1];
    level.running += before?.running ?? 0;
    level.failing += before?.failing ?? 0;
    level.queued += before?.queued ?? 0;
    load.peakRunning = Math.max(load.peakRunning, level.running);
    load.peakQueued = Math.max(load.peakQueued, level.queued);
    load.peak = Math.max(load.peak, level.running + level.queued);
  });
  return load;
}

/** Sums up a crowd: how many ran and waited at most, and then the given results. */
export function summarized(load: Load, results: string[]): Load & { summary: string } {
  const atOnce = load.peakRunning > 0 && `up to ${formatNumber(load.peakRunning)} at once`;
  const queued = load.peakQueued > 0 && `${formatNumber(load.peakQueued)} queued`;
  return { ...load, summary: phrase(atOnce, queued, ...results) };
}
