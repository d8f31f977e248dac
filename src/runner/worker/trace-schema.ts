import * as v from "valibot";
import { NO_CAUSE, type TraceEvent } from "../../trace/events.ts";
import { SERVER_KINDS } from "../../trace/scenario.ts";
import type { Trace } from "../../trace/trace.ts";
import { breakerSchema, dataSchema, testSchema } from "./data-schema.ts";
import { hasSoundKafka } from "./kafka-schema.ts";

const number = v.number();
const text = v.string();
const maybeNumber = v.optional(number);
const maybeText = v.optional(text);
const headers = v.record(text, text);

export const consoleEntrySchema = v.object({
  at: number,
  step: number,
  text,
  level: v.picklist(["info", "warn", "error"]),
  source: v.picklist(["program", "framework"]),
  line: maybeNumber,
});

const stage = v.object({
  id: number,
  name: text,
  type: text,
  detail: maybeText,
  millis: v.nullish(number),
  line: maybeNumber,
  upstream: maybeNumber,
  inputs: v.optional(v.array(number)),
  step: number,
  subscribed: number,
  values: number,
});

const exchange = v.object({
  id: number,
  direction: v.picklist(["outgoing", "incoming"]),
  method: text,
  url: text,
  requestHeaders: headers,
  requestBody: maybeText,
  start: number,
  sentAt: maybeNumber,
  respondedAt: maybeNumber,
  end: maybeNumber,
  ending: v.picklist(["completed", "cancelled", "failed", "pending"]),
  status: maybeNumber,
  responseHeaders: v.optional(headers),
  responseBody: maybeText,
  chunks: v.array(v.object({ at: number, bytes: number })),
  error: v.optional(v.object({ name: text, message: v.nullable(text) })),
  step: number,
  line: maybeNumber,
});

const traceSchema = v.object({
  outcome: v.picklist(["completed", "failed", "stopped", "invalid"]),
  error: v.optional(v.object({ message: text, line: maybeNumber })),
  duration: number,
  events: v.custom(Array.isArray),
  stages: v.array(stage),
  subscriptions: v.array(
    v.object({
      id: number,
      stage: number,
      parent: maybeNumber,
      subscriber: v.optional(v.object({ name: text, line: maybeNumber })),
    }),
  ),
  threads: v.array(v.object({ name: text, nonBlocking: v.boolean() })),
  exchanges: v.array(exchange),
  clients: v.array(v.object({ line: maybeNumber, serving: maybeNumber })),
  console: v.array(consoleEntrySchema),
  serviceRecords: v.array(
    v.object({
      at: number,
      service: text,
      kind: text,
      data: v.record(text, v.nullable(v.union([text, number, v.boolean()]))),
    }),
  ),
  data: v.optional(dataSchema),
  breakers: v.optional(v.array(breakerSchema)),
  tests: v.optional(v.array(testSchema)),
  server: v.optional(
    v.object({
      kind: v.picklist(SERVER_KINDS),
      threads: maybeNumber,
      busy: v.array(v.object({ at: number, count: number })),
    }),
  ),
  cut: v.optional(v.object({ at: number, omittedEvents: number })),
});

/**
 * Whether what a worker sent is safe to read as a trace: a program shares its worker with the
 * runtime, and can spoil it. Every link must lead backwards, so that following links ends.
 */
export function isTrace(value: unknown): value is Trace {
  if (!v.is(traceSchema, value)) return false;
  const trace = value as Trace;
  return (
    hasSoundKafka(trace) &&
    trace.events.every((event, step) => isEvent(event, step, trace)) &&
    trace.stages.every(
      ({ id, upstream, inputs = [] }, index) =>
        id === index &&
        (upstream === undefined || isBefore(upstream, id)) &&
        inputs.every((input) => isBefore(input, id)),
    ) &&
    trace.subscriptions.every(
      ({ id, stage, parent }, index) =>
        id === index &&
        isBefore(stage, trace.stages.length) &&
        (parent === undefined || isBefore(parent, id)),
    )
  );
}

/** Checked without a schema, which would be slow for a hundred thousand of them. */
function isEvent(event: TraceEvent, step: number, trace: Trace): boolean {
  if (typeof event?.at !== "number" || !isBefore(event.thread, trace.threads.length)) return false;
  if (event.cause !== NO_CAUSE && !isBefore(event.cause, step)) return false;
  for (const key in event) {
    const field = event[key as keyof TraceEvent];
    if (typeof field === "object" && field !== null) return false;
  }
  if ("subscription" in event) return isBefore(event.subscription, trace.subscriptions.length);
  if (event.kind === "assemble") return isBefore(event.stage, trace.stages.length);
  if (event.kind === "http") return isBefore(event.exchange, trace.exchanges.length);
  if (event.kind === "log") return isBefore(event.entry, trace.console.length);
  return typeof event.kind === "string";
}

function isBefore(index: number, end: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < end;
}
