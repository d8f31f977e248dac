import type { BreakerReading, BreakerRecord } from "../../trace/breaker.ts";
import type { Operation, TransactionRecord } from "../../trace/data.ts";
import type { Trace } from "../../trace/trace.ts";
import { formatTime, plural } from "../format.ts";
import { operationName, operationResult } from "../rows/data.ts";
import type { Details } from "./details.ts";

function lasted(what: string, from?: number, to?: number): string[] {
  return from !== undefined && to !== undefined && to > from
    ? [`${formatTime(to - from)} ${what}`]
    : [];
}

export function operationDetails({ threads }: Trace, operation: Operation): Details {
  const { start, sentAt, answeredAt, end, heldThread, timeToLive, error } = operation;
  const facts = [
    `began at ${formatTime(start)}`,
    ...lasted("waiting for a connection", start, sentAt ?? end),
    ...lasted("waiting for the answer", sentAt, answeredAt ?? end),
    ...lasted("until its last row was requested", answeredAt, end),
  ];
  if (heldThread !== undefined) facts.push(`held ${threads[heldThread]?.name}`);
  if (timeToLive !== undefined) facts.push(`expires after ${formatTime(timeToLive)}`);
  const title = `${operationName(operation)}: ${operationResult(operation)}.`;
  return { title, line: operation.line, facts, reason: error?.message ?? undefined, messages: [] };
}

function reasonFor({ ending, error }: TransactionRecord): string {
  if (ending === "pending") return "Its work had not ended, so nobody else could see its writes.";
  if (ending === "rolled back") {
    return `Its work ${error ? `ended in ${error}` : "was cancelled"}, so nothing that it wrote was kept.`;
  }
  if (!error) return "Its work completed, so what it wrote was kept.";
  return `Its work ended in ${error}, which is not among the errors that it rolls back for. By default a checked exception commits.`;
}

export function transactionDetails(transaction: TransactionRecord): Details {
  const { line, start, begunAt, end, ending } = transaction;
  const facts = [
    `began at ${formatTime(start)}`,
    ...lasted("waiting for a connection", start, begunAt ?? end),
    ...lasted("holding a connection", begunAt, end),
  ];
  const fate = ending === "pending" ? "was still open when the run ended" : ending;
  return {
    title: `The transaction ${fate}.`,
    line,
    facts,
    reason: reasonFor(transaction),
    messages: [],
  };
}

const EVENTS: Record<BreakerReading["event"], string> = {
  state: "began this state",
  success: "counted a success",
  failure: "counted a failure",
  rejected: "rejected a call, which was never made",
  ignored: "ignored an error",
  cancelled: "did not count a call that was cancelled",
};

export function breakerDetails(breaker: BreakerRecord, reading: BreakerReading): Details {
  const { at, event, state, calls, failed, minimum } = reading;
  const isJudging = calls >= minimum;
  return {
    title: `${breaker.name} was ${state}, and ${EVENTS[event]}.`,
    line: breaker.line,
    facts: [`at ${formatTime(at)}`, `${plural(calls, "call")} in its window`, `${failed} failed`],
    reason: isJudging
      ? `${Math.round((100 * failed) / calls)}% had failed. It opens at ${breaker.threshold}%.`
      : `It judges nothing until its window holds ${plural(minimum, "call")}.`,
    messages: [],
  };
}
