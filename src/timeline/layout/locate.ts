import { isSameTarget, type Target } from "../rows/row.ts";
import type { Diagram, PlacedRow } from "./diagram.ts";

/** What stands for a target in a diagram, and its row. Every view has its own way to draw things. */
export function locate(
  diagram: Diagram,
  run: number,
  target: Target,
): { target: Target; row?: PlacedRow } {
  if (target.kind === "event") {
    const row: PlacedRow | undefined = diagram.rows[diagram.rowOfStep[run][target.step]];
    const event = diagram.runs[run].trace.events[target.step];
    if (row || event.kind !== "http") return { target, row };
    return locate(diagram, run, { kind: "exchange", exchange: event.exchange });
  }
  const isTarget = (item: { target?: Target }) => isSameTarget(item.target, target);
  const row = diagram.rows.find(
    (placed) => placed.run === run && (isTarget(placed.row) || placed.row.spans.some(isTarget)),
  );
  return { target, row };
}
