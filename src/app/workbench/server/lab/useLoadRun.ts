import { useEffect, useRef, useState } from "react";
import { problemWithLoad } from "../../../../trace/load.ts";
import { SERVER_KINDS, type Traffic } from "../../../../trace/scenario.ts";
import { runDraft, scenarioOf } from "../../runs.ts";
import type { Bench } from "../../useWorkbench.ts";
import { compare, type Comparison } from "./plots.ts";

/** Runs a load under each server, and keeps the last comparison that was finished. */
export function useLoadRun({ id, draft }: Pick<Bench, "id" | "draft">) {
  const [result, setResult] = useState<Comparison & { load: Traffic[] }>();
  /** From 0 to 1, while a run is under way. */
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const underWay = useRef<AbortController>(undefined);
  useEffect(() => () => underWay.current?.abort(), []);

  function stop(): void {
    underWay.current?.abort();
    setProgress(undefined);
  }

  async function start(load: Traffic[]): Promise<void> {
    stop();
    setProblem(problemWithLoad(load));
    if (problemWithLoad(load)) return;
    const { signal } = (underWay.current = new AbortController());
    const scenarios = SERVER_KINDS.map((server) => ({
      ...scenarioOf(draft),
      server,
      load,
      mostEvents: 0,
    }));
    const onProgress = (share: number): void => void (signal.aborted || setProgress(share));
    setProgress(0);
    try {
      const traces = await runDraft(id, draft, scenarios, { signal, onProgress });
      setResult({ ...compare(traces, load.length), load });
    } catch (error) {
      if (!signal.aborted)
        setProblem(`The simulator could not start. Check your connection. (${error})`);
    }
    if (!signal.aborted) setProgress(undefined);
  }

  return { result, progress, problem, start, stop };
}
