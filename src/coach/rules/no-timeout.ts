import type { Exchange } from "../../trace/exchange.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Rule } from "../rule.ts";
import { downstreamFrom, type Lane } from "../trace-index.ts";
import { lengthOfTime, requestLine } from "../wording.ts";

/** A wait for the first byte that is this long counts as slow. A long stream does not. */
const SLOW_MILLIS = 2000;

const RACES = /^(timeout|or|takeUntilOther|(Mono|Flux)\.firstWith\w+)$/;
const SHARES = /^(cache|share|publish$|replay)/;

export const noTimeout: Rule = function* (index) {
  const { trace } = index;
  const hasAnyDeadline = index.lanes.some(isDeadline);
  const shared = new Set(
    trace.stages.flatMap(({ id, name, upstream }) => (SHARES.test(name) ? [id, upstream] : [])),
  );
  for (const exchange of index.outgoing) {
    const waited = waitOf(exchange, trace);
    if (waited < SLOW_MILLIS || exchange.responseTimeout !== undefined) continue;
    const lanes = downstreamFrom(index.laneOf(exchange));
    if (lanes.length === 0 || lanes.some(isDeadline)) continue;
    // A shared source has subscribers that its own lane does not lead to.
    if (hasAnyDeadline && shared.has(lanes.at(-1)!.stage.id)) continue;
    const took = waited === Infinity ? "never answered" : `took ${lengthOfTime(waited)} to answer`;
    yield {
      line: exchange.line ?? lanes[0].stage.line,
      message:
        `${requestLine(exchange)} ${took}, and nothing limits the wait: WebClient has no ` +
        "response timeout unless you set one. Add timeout(Duration.ofSeconds(1)), or whatever " +
        "your caller can bear, and a fallback after it.",
    };
  }
};

function waitOf({ sentAt, respondedAt, ending }: Exchange, { outcome, error }: Trace): number {
  if (sentAt === undefined) return 0;
  if (respondedAt !== undefined) return respondedAt - sentAt;
  const nothingWasLeft = outcome === "completed" || error?.isEndlessWait;
  return ending === "pending" && nothingWasLeft ? Infinity : 0;
}

function isDeadline({ stage, subscriber }: Lane): boolean {
  const takesForAWhile = stage.name === "take" && stage.millis !== undefined;
  return RACES.test(stage.name) || takesForAWhile || subscriber?.millis !== undefined;
}
