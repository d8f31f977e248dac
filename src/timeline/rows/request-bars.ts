import type { Exchange } from "../../trace/exchange.ts";
import type { Trace } from "../../trace/trace.ts";
import {
  bodyBytes,
  exchangeResult,
  formatBytes,
  formatTime,
  hasFailed,
  phrase,
  plural,
  shortErrorName,
} from "../format.ts";
import type { Mark, Span, Target, Tone } from "./row.ts";

const NOTABLE_BYTES = 10 * 1024;

export function barOf(exchange: Exchange, trace: Trace): Span {
  const end = exchange.end ?? trace.duration;
  return {
    from: { at: exchange.start },
    to: { at: end },
    queuedUntil: exchange.sentAt ?? (exchange.ending === "failed" ? undefined : end),
    bodyFrom: exchange.respondedAt,
    hasEndSign: exchange.ending !== "completed",
    look: "bar",
    tone: toneOf(exchange),
    labels: labelsOf(exchange, end),
    target: targetFor(exchange),
  };
}

function labelsOf(exchange: Exchange, end: number): string[] {
  const { start, sentAt = start, chunks, error, ending } = exchange;
  const result = exchangeResult(exchange);
  const timed = `${result} ${ending === "completed" ? "in" : "after"} ${formatTime(end - start)}`;
  const bytes = bodyBytes(exchange);
  const isWhole = ending === "completed";
  const noted = phrase(
    timed,
    sentAt > start && `${formatTime(sentAt - start)} queued`,
    isStreamed(exchange) && plural(chunks.length, "chunk"),
    bytes >= NOTABLE_BYTES && formatBytes(bytes),
    isWhole && bytes === 0 && !exchange.responseBody && "no body",
    error && ending !== "failed" && shortErrorName(error.name),
  );
  const answer = exchange.direction === "incoming" && !error && exchange.responseBody;
  return [phrase(noted, answer), noted, timed, result];
}

function toneOf(exchange: Exchange): Tone {
  if (hasFailed(exchange)) return "error";
  if (exchange.ending !== "completed") return "warning";
  return exchange.direction === "incoming" ? "accent" : "success";
}

function isStreamed({ chunks }: Exchange): boolean {
  return chunks.length > 1 && chunks[0].at < chunks.at(-1)!.at;
}

function targetFor({ id }: Exchange): Target {
  return { kind: "exchange", exchange: id };
}

const END_SHAPES = { cancelled: "cancel", failed: "error", pending: "waiting" } as const;

/** A tick for each streamed chunk, and a sign at the end of a request that did not complete. */
export function marksOf(exchange: Exchange, trace: Trace): Mark[] {
  const target = targetFor(exchange);
  const tone = toneOf(exchange);
  const chunks = isStreamed(exchange) ? exchange.chunks : [];
  const marks = chunks.map(({ at }): Mark => ({ at, shape: "chunk", tone, target }));
  if (exchange.ending === "completed") return marks;
  const at = exchange.end ?? trace.duration;
  return [...marks, { at, shape: END_SHAPES[exchange.ending], tone, target }];
}

export function pauseBetween(before: Exchange, after: Exchange): Span[] {
  if (before.end === undefined || before.end >= after.start) return [];
  const length = formatTime(after.start - before.end);
  const [from, to] = [{ at: before.end }, { at: after.start }];
  return [{ from, to, look: "pause", tone: "plain", labels: [`pause ${length}`, length] }];
}
