// oxlint-disable-next-line no-restricted-imports -- only tests use this file
import { run } from "../../runner/run.ts";
import type { Scenario } from "../../trace/scenario.ts";
import { type Diagram, type DiagramOptions, layOutDiagram } from "../layout/diagram.ts";
import { type ViewName, VIEWS } from "../rows/views.ts";
import { indexRun, type Run } from "../run.ts";

export async function runOf(source: string, scenario?: Scenario): Promise<Run> {
  const trace = await run({ language: "typescript", source }, scenario);
  if (trace.error) throw new Error(trace.error.message);
  return indexRun(trace);
}

export function diagramOf(runs: Run[], view: ViewName, options?: Partial<DiagramOptions>): Diagram {
  const settings = { demand: false, assembly: false, toScale: false };
  const usual = { ...settings, folds: new Map(), width: 900, pinnedLabel: "Pinned" };
  return layOutDiagram(runs, VIEWS[view], { ...usual, ...options });
}
