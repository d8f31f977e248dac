import { useEffect, useMemo } from "react";
import type { Example } from "../../course/schema.ts";
import { slots, type Draft, type DraftId } from "../../progress/format.ts";
import { runInSandbox, type SandboxOptions } from "../../runner/sandbox/sandbox.ts";
import type { Language } from "../../trace/program.ts";
import type { Scenario } from "../../trace/scenario.ts";
import type { Trace } from "../../trace/trace.ts";
import { store, useStoreValue } from "../storage.ts";

/** The drafts that this tab is running now, once for each run. */
const underWay = new Set<{ key: string; id: DraftId }>();
let hasAnyResult = false;

// A tab that closes in good order has not crashed.
addEventListener("pagehide", () => {
  for (const { id } of underWay) store.write(slots.running(id), undefined);
});

export function draftOf({ title: _title, sources, ...rest }: Example, language: Language): Draft {
  return { properties: "", faults: [], calls: [], ...rest, source: sources[language] };
}

export function scenarioOf({
  source: _source,
  properties: _properties,
  ...scenario
}: Draft): Scenario {
  return scenario;
}

/** Runs code that we ship, in the draft's own scenario. */
export async function runShipped(language: Language, draft: Draft): Promise<Trace> {
  const { source, properties } = draft;
  const [trace] = await runInSandbox({ language, source, properties }, [scenarioOf(draft)]);
  return trace;
}

/** Runs the learner's code, with a mark in storage that only a crash would leave behind. */
export async function runDraft(
  id: DraftId,
  { source, properties }: Draft,
  scenarios: Scenario[],
  options?: SandboxOptions,
): Promise<Trace[]> {
  const slot = slots.running(id);
  const run = { key: slot.key, id };
  underWay.add(run);
  store.write(slot, true);
  try {
    return await runInSandbox({ language: id.language, source, properties }, scenarios, options);
  } finally {
    underWay.delete(run);
    if (!isUnderWay(id)) store.write(slot, undefined);
  }
}

/** Until some workbench has drawn a result, the network and the processor belong to that run. */
export function useHasAnyResult(hasOwnResult = false): boolean {
  useEffect(() => {
    if (!hasOwnResult || hasAnyResult) return;
    hasAnyResult = true;
    store.notify();
  }, [hasOwnResult]);
  return useStoreValue(() => hasAnyResult);
}

/**
 * Whether the draft's mark was there when it was opened, and still is. A mark that goes away was
 * only another tab's run.
 */
export function useCrashedLastTime(id: DraftId): boolean {
  return useStoreValue(useMemo(() => watchMark(id), [id]));
}

function watchMark(id: DraftId): () => boolean {
  let hasStayed = true;
  return () => (hasStayed &&= store.read(slots.running(id)) === true && !isUnderWay(id));
}

export function isAnyRunUnderWay(): boolean {
  return underWay.size > 0;
}

function isUnderWay(id: DraftId): boolean {
  return [...underWay].some((run) => run.key === slots.running(id).key);
}
