import { formatTime } from "../format.ts";
import { type Life, pointOf, type Run } from "../run.ts";
import type { Span } from "./row.ts";

/** The retry and the timeouts that stand between a subscription and its final subscriber. */
export interface Guards {
  retry?: Life;
  /** The retry's own subscription to its source, which is one attempt. */
  attempt?: Life;
  /** The nearest first. */
  timeouts: Life[];
}

export function guardsOf(life: Life | undefined): Guards {
  const guards: Guards = { timeouts: [] };
  for (let below: Life | undefined = life; below?.parent; below = below.parent) {
    const { parent } = below;
    // A fallback or a retry's companion is a child too, but is not what the stage watches.
    if (parent.stage.inputs?.includes(below.stage.id)) continue;
    if (parent.stage.upstream !== undefined && parent.stage.upstream !== below.stage.id) continue;
    if (isTimeout(parent)) guards.timeouts.push(parent);
    if (!guards.retry && isRetry(parent)) Object.assign(guards, { retry: parent, attempt: below });
  }
  return guards;
}

function isRetry({ stage }: Life): boolean {
  return stage.name === "retry" || stage.name === "retryWhen";
}

export function isTimeout({ stage }: Life): boolean {
  return stage.name === "timeout" && stage.millis !== undefined;
}

/** The stretch of time that a timeout watched, and whether it ran out. */
export function timeoutBracket({ trace }: Run, timeout: Life): Span {
  const { stage, children, steps, endStep } = timeout;
  const source = children.find((child) => child.stage.id === stage.upstream);
  const sourceEnd = source?.endStep ?? Infinity;
  const ranOut = source?.ending === "cancel" && sourceEnd < (endStep ?? Infinity);
  const lastValue = steps.findLast((step) => step < sourceEnd && isValue(step));
  // A Flux's timeout starts again with each value.
  const fromStep = ranOut ? (lastValue ?? steps[0]) : steps[0];
  const from = pointOf(trace, fromStep);
  const to = pointOf(trace, ranOut ? sourceEnd : endStep);
  const expired = ranOut && to.at - from.at >= stage.millis!;

  const limit = formatTime(stage.millis!);
  const name = `timeout ${limit}${stage.type === "Flux" && !expired ? " per value" : ""}`;
  return {
    from,
    to,
    look: "bracket",
    tone: expired ? "error" : "plain",
    labels: [`${name}, ${expired ? "ran out" : "not reached"}`, name, limit],
    target: { kind: "stage", stage: stage.id, subscription: timeout.id },
  };

  function isValue(step: number): boolean {
    return trace.events[step].kind === "value";
  }
}
