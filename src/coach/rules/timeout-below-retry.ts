import { isRetry } from "../attempts.ts";
import type { Rule } from "../rule.ts";
import { downstreamFrom, type Lane } from "../trace-index.ts";

export const timeoutBelowRetry: Rule = function* (index) {
  const attemptsWithALimit = new Set([
    ...index.lanes.filter(isTimeout).flatMap(downstreamFrom),
    ...index.outgoing
      .filter(({ responseTimeout }) => responseTimeout !== undefined)
      .flatMap((exchange) => downstreamFrom(index.laneOf(exchange))),
  ]);
  for (const retry of index.lanes) {
    if (!isRetry(retry) || retry.end?.kind !== "cancel" || retry.values > 0) continue;
    const attempts = retry.children.filter(({ stage }) => stage.id === retry.stage.upstream);
    if (attempts.length !== 1 || attempts[0].end?.kind !== "cancel") continue;
    if (attemptsWithALimit.has(attempts[0])) continue;
    const timeout = canceller(retry);
    if (!timeout || !isTimeout(timeout)) continue;
    yield {
      line: timeout.stage.line,
      message:
        `This timeout fired, and ${retry.stage.name} never tried again: errors only travel down ` +
        `the chain, and the timeout stands below it. Put a timeout above ${retry.stage.name} to ` +
        "limit each attempt. One below it is the deadline for all attempts together.",
    };
  }
};

function isTimeout({ stage }: Lane): boolean {
  return stage.name === "timeout";
}

/** The lane that began the cancellation which reached `lane`. */
function canceller(lane: Lane): Lane | undefined {
  const passedItOn = ({ end, endStep }: Lane): boolean =>
    end?.kind === "cancel" && endStep! <= lane.endStep!;
  return downstreamFrom(lane).find((below) => !passedItOn(below));
}
