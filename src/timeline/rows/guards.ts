import type { Exchange } from "../../trace/exchange.ts";
import { formatTime } from "../format.ts";
import { type Life, pointOf, type Run } from "../run.ts";
import type { Point, Span, Target } from "./row.ts";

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
interface Watch {
  from: Point;
  to: Point;
  expired: boolean;
}

export function watchOf({ trace }: Run, timeout: Life): Watch {
  const { stage, children, steps, endStep } = timeout;
  const source = children.find((child) => child.stage.id === stage.upstream);
  const sourceEnd = source?.endStep ?? Infinity;
  const ranOut = source?.ending === "cancel" && sourceEnd < (endStep ?? Infinity);
  const lastValue = steps.findLast(
    (step) => step < sourceEnd && trace.events[step].kind === "value",
  );
  // A Flux's timeout starts again with each value.
  const fromStep = ranOut ? (lastValue ?? steps[0]) : steps[0];
  const from = pointOf(trace, fromStep);
  const to = pointOf(trace, ranOut ? sourceEnd : endStep);
  return { from, to, expired: ranOut && to.at - from.at >= stage.millis! };
}

export function timeoutBracket(run: Run, timeout: Life): Span {
  const { stage, id } = timeout;
  const watch = watchOf(run, timeout);
  const limit = formatTime(stage.millis!);
  const name = `timeout ${limit}${stage.type === "Flux" && !watch.expired ? " per value" : ""}`;
  return bracketOf(watch, name, limit, { kind: "stage", stage: stage.id, subscription: id });
}

export function responseTimeoutBracket({
  id,
  responseTimeout,
  sentAt,
  respondedAt,
  end,
}: Exchange): Span[] {
  if (responseTimeout === undefined || sentAt === undefined || end === undefined) return [];
  const until = respondedAt ?? end;
  const expired = respondedAt === undefined && until - sentAt >= responseTimeout;
  const watch = { from: { at: sentAt }, to: { at: until }, expired };
  const limit = formatTime(responseTimeout);
  return [bracketOf(watch, `responseTimeout ${limit}`, limit, { kind: "exchange", exchange: id })];
}

function bracketOf(
  { from, to, expired }: Watch,
  name: string,
  limit: string,
  target: Target,
): Span {
  // A bracket that ends early must not be read as being as long as the limit.
  const labels = expired
    ? [`${name}, ran out`, name, limit]
    : [`${name}, not reached`, `within ${limit}`];
  return { from, to, look: "bracket", tone: expired ? "error" : "plain", labels, target };
}
