import { slots, type ProblemProgress } from "../../../progress/format.ts";
import { store, useStored } from "../../storage.ts";

const NOT_STARTED: ProblemProgress = { solved: false, hintsShown: 0, solutionShown: false };

export function useProblemProgress(id: string) {
  const slot = slots.problem(id);
  const record = (change: Partial<ProblemProgress>) =>
    store.update(slot, (current = NOT_STARTED) => ({ ...current, ...change }));
  return [useStored(slot) ?? NOT_STARTED, record] as const;
}
