import type { Stage } from "../trace/trace.ts";
import type { TraceIndex } from "./trace-index.ts";

/** The end of a chain that the program let go of without subscribing. */
export interface UnusedChain {
  last: Stage;
  /** The stages that never ran, from the last back. */
  idle: Stage[];
  /** Whether they were added to a publisher that did run, without them. */
  branchesOff: boolean;
}

/**
 * That a chain never ran proves nothing: it may be a fallback that was not needed. So this takes
 * only those that the program threw away, or turned into text in a run that came to its end.
 */
export function unusedChains(index: TraceIndex): UnusedChain[] {
  const { stages, outcome } = index.trace;
  // A loop can leave thousands on one line, and one stands for them all.
  const lastOfLine = new Map<number | undefined, Stage>();
  for (const stage of stages) {
    const { fate, subscribed, name, line } = stage;
    const wasLetGo = fate === "dropped" || (fate === "printed" && outcome === "completed");
    // What these give can be started with no subscriber, by autoConnect(0).
    const isConnectable = name === "publish" || name === "replay";
    if (wasLetGo && subscribed === 0 && !isConnectable) lastOfLine.set(line, stage);
  }
  return Array.from(lastOfLine.values(), (last) => {
    const chain = index.chainOf(last);
    const idle = chain.filter(({ subscribed }) => subscribed === 0);
    return { last, idle, branchesOff: idle.length < chain.length };
  });
}
