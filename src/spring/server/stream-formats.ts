import { stringOf } from "../../jdk/format.ts";
import type { Type } from "../../jdk/record.ts";
import { writeJson } from "../http/json/writer.ts";
import { MediaType } from "../http/media-type.ts";
import { ServerSentEvent } from "../http/server-sent-event.ts";

/** How a Flux goes out, one element at a time. */
export interface StreamFormat {
  contentType: MediaType;
  frame(element: unknown): string;
}

export type ElementKind = "string" | "event" | "other";

export function kindOf(element: unknown): ElementKind {
  if (element instanceof ServerSentEvent) return "event";
  return typeof element === "string" ? "string" : "other";
}

export function declaredKind(elements: Type | undefined): ElementKind | undefined {
  if (elements === undefined) return undefined;
  if (elements === String) return "string";
  return (elements as { kind?: string }).kind === "event" ? "event" : "other";
}

/** Spring MVC streams events, strings and NDJSON. Any other Flux it collects into a list. */
export function streamFormatFor(
  candidates: MediaType[],
  elements: ElementKind,
): StreamFormat | undefined {
  const { TEXT_EVENT_STREAM, APPLICATION_NDJSON, TEXT_PLAIN } = MediaType;
  if (elements === "event" || candidates.some((type) => TEXT_EVENT_STREAM.includes(type))) {
    return { contentType: TEXT_EVENT_STREAM, frame: (element) => frameEvent(element) };
  }
  if (elements === "string") {
    return {
      contentType: candidates.find((type) => type.isConcrete()) ?? TEXT_PLAIN,
      frame: textOf,
    };
  }
  if (!candidates.some((type) => APPLICATION_NDJSON.includes(type))) return undefined;
  return { contentType: APPLICATION_NDJSON, frame: (element) => `${writeJson(element)}\n` };
}

function textOf(element: unknown): string {
  return typeof element === "string" ? element : writeJson(element);
}

/** WebFlux writes an event's data last, and Spring MVC in the middle. */
export function frameEvent(element: unknown, isDataLast = false): string {
  const event =
    element instanceof ServerSentEvent ? element : new ServerSentEvent({ data: element });
  const fields: [prefix: string, value: unknown][] = [
    ["id:", event.id()],
    ["event:", event.event()],
    ["data: ", event.data() === null ? null : textOf(event.data())],
    ["retry:", event.retry()?.toMillis() ?? null],
    [":", event.comment()],
  ];
  if (isDataLast) fields.push(...fields.splice(2, 1));
  const lines = fields.flatMap(([prefix, value]) =>
    value === null
      ? []
      : stringOf(value)
          .split("\n")
          .map((line) => `${prefix}${line}\n`),
  );
  return `${lines.join("")}\n`;
}
