import { stringOf } from "../../jdk/format.ts";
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

/** Spring MVC streams events, strings and NDJSON. Any other Flux it collects into a list. */
export function streamFormatFor(
  candidates: MediaType[],
  elements: ElementKind,
): StreamFormat | undefined {
  const { TEXT_EVENT_STREAM, APPLICATION_NDJSON, TEXT_PLAIN } = MediaType;
  if (elements === "event" || candidates.some((type) => TEXT_EVENT_STREAM.includes(type))) {
    return { contentType: TEXT_EVENT_STREAM, frame: frameEvent };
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

function frameEvent(element: unknown): string {
  const event =
    element instanceof ServerSentEvent ? element : new ServerSentEvent({ data: element });
  const fields: [prefix: string, value: unknown][] = [
    ["id:", event.id()],
    ["event:", event.event()],
    ["data: ", event.data() === null ? null : textOf(event.data())],
    ["retry:", event.retry()?.toMillis() ?? null],
    [":", event.comment()],
  ];
  const lines = fields.flatMap(([prefix, value]) =>
    value === null
      ? []
      : stringOf(value)
          .split("\n")
          .map((line) => `${prefix}${line}\n`),
  );
  return `${lines.join("")}\n`;
}
