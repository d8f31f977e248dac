import type { ProblemProgress, QuizProgress, Settings, Slot, slots } from "./format.ts";

export type Kind = keyof typeof slots;
type ValueOf<K extends Kind> = ReturnType<(typeof slots)[K]> extends Slot<infer T> ? T : never;
type Merge<T> = (mine: T, theirs: T) => T;

const MERGES: { [K in Kind]?: Merge<ValueOf<K>> } = {
  settings: (mine, theirs): Settings => ({ ...theirs, ...mine }),
  problem: (mine, theirs): ProblemProgress => ({
    solved: mine.solved || theirs.solved,
    hintsShown: Math.max(mine.hintsShown, theirs.hintsShown),
    solutionShown: mine.solutionShown || theirs.solutionShown,
  }),
  quiz: (mine, theirs): QuizProgress => ({
    ...(answered(theirs) > answered(mine) ? theirs : mine),
    best: score(theirs) > score(mine) ? theirs.best : mine.best,
  }),
  missed: (mine, theirs) => [...new Set([...mine, ...theirs])],
  lastVisit: (mine, theirs) => (theirs.at > mine.at ? theirs : mine),
};

/** Two browsers' records of one thing, as one. For a kind with no rule, this browser's stays. */
export function merge(kind: Kind, mine: unknown, theirs: unknown): unknown {
  if (mine === undefined) return theirs;
  const rule = MERGES[kind] as Merge<unknown> | undefined;
  return rule ? rule(mine, theirs) : mine;
}

function answered({ answers }: QuizProgress): number {
  return Object.keys(answers).length;
}

function score({ best }: QuizProgress): number {
  return best ? best.right / Math.max(1, best.of) : -1;
}
