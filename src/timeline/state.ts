import { useCallback, useState } from "react";
import type { Cursor } from "./layout/cursor.ts";
import type { Window } from "./layout/viewport.ts";
import type { Target } from "./rows/row.ts";
import type { Run } from "./run.ts";

export interface Selection {
  /** 0 is the current run, and 1 the pinned one. */
  run: number;
  target: Target;
}

/** Where the user stands in the runs. It is shared by all views, and starts afresh with a new run. */
export interface Standpoint {
  cursor?: Cursor;
  selection?: Selection;
  window?: Window;
  isPlaying?: boolean;
  folds: ReadonlyMap<string, boolean>;
}

/** How the user likes the diagram drawn. It outlasts a run. */
export interface Settings {
  demand: boolean;
  assembly: boolean;
  toScale: boolean;
}

export function selectedStep(selection: Selection | undefined, run: number): number | undefined {
  return selection?.run === run && selection.target.kind === "event"
    ? selection.target.step
    : undefined;
}

export type Update = (change: (before: Standpoint) => Partial<Standpoint>) => void;

const FRESH: Standpoint = { folds: new Map() };

export function useStandpoint(runs: readonly Run[]): [Standpoint, Update] {
  const [held, setHeld] = useState({ runs, standpoint: FRESH });
  const update = useCallback<Update>(
    (change) =>
      setHeld((before) => {
        const standpoint = before.runs === runs ? before.standpoint : FRESH;
        return { runs, standpoint: { ...standpoint, ...change(standpoint) } };
      }),
    [runs],
  );
  return [held.runs === runs ? held.standpoint : FRESH, update];
}
