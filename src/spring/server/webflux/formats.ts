import { writeJson } from "../../http/json/writer.ts";
import { MediaType } from "../../http/media-type.ts";
import { jsonAmong } from "../negotiation.ts";
import { type ElementKind, frameEvent } from "../stream-formats.ts";

/** How WebFlux writes values, one at a time. */
export interface Format {
  contentType: MediaType;
  frame(element: unknown, index: number): string;
  /** What follows the last of so many elements. */
  close(count: number): string;
  /** Reactor Netty keeps this many elements asked for, and asks again each time `refill` are out. */
  demand: { window: number; refill: number };
}

const BUFFERED = { window: 128, refill: 64 };
const FLUSHED = { window: 32, refill: 24 };

/** The first of the formats that a response may have in which these elements can be written. */
export function formatFor(
  candidates: MediaType[],
  elements: ElementKind,
  isMany: boolean,
): Format | undefined {
  const wanted = elements === "event" ? [MediaType.TEXT_EVENT_STREAM] : candidates;
  return wanted.map((type) => formatOf(type, elements, isMany)).find(Boolean);
}

function formatOf(type: MediaType, elements: ElementKind, isMany: boolean): Format | undefined {
  const { TEXT_EVENT_STREAM, APPLICATION_NDJSON, TEXT_PLAIN } = MediaType;
  const stream = { close: () => "", demand: FLUSHED };
  if (TEXT_EVENT_STREAM.includes(type)) {
    const contentType = withCharset(TEXT_EVENT_STREAM);
    return { ...stream, contentType, frame: (element) => frameEvent(element, true) };
  }
  const plain = { close: () => "", demand: BUFFERED };
  if (elements === "string") {
    const contentType = withCharset(type.isConcrete() ? type : TEXT_PLAIN);
    return { ...plain, contentType, frame: (element) => String(element) };
  }
  if (APPLICATION_NDJSON.includes(type)) {
    const frame = (element: unknown): string => writeJson(element) + (isMany ? "\n" : "");
    return { ...stream, contentType: APPLICATION_NDJSON, frame };
  }
  const contentType = jsonAmong([type]);
  if (!contentType) return undefined;
  if (!isMany) return { ...plain, contentType, frame: (element) => writeJson(element) };
  return {
    contentType,
    demand: BUFFERED,
    frame: (element, index) => (index === 0 ? "[" : ",") + writeJson(element),
    close: (count) => (count === 0 ? "[]" : "]"),
  };
}

function withCharset(type: MediaType): MediaType {
  return type.getParameter("charset") === null ? MediaType.valueOf(`${type};charset=UTF-8`) : type;
}
