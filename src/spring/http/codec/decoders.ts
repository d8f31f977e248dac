/* Spring's default codecs, and the rules by which it picks one for a type and a Content-Type. */
import { type Throwable, UnsupportedOperationException } from "../../../jdk/exceptions.ts";
import type { CollectionType } from "../../../jdk/java-types.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import type { Type, ValueOf } from "../../../jdk/record.ts";
import { byteLength } from "../../../simulation/network.ts";
import { JacksonException } from "../json/exceptions.ts";
import { bind, readJson } from "../json/reader.ts";
import { JsonTokenizer } from "../json/tokenizer.ts";
import { nameOf, shapeOf, Void } from "../json/types.ts";
import { isJson, MediaType } from "../media-type.ts";
import type { EventType } from "../server-sent-event.ts";
import { eventFrom } from "./event-stream.ts";
import {
  DataBufferLimitException,
  DecodingException,
  UnsupportedMediaTypeException,
} from "./exceptions.ts";

/** Turns a body into values as it arrives. It may throw between two values. */
export interface Decoder {
  push(text: string): Iterable<unknown>;
  end(): Iterable<unknown>;
}

export interface Decoding {
  type: Type | EventType<Type>;
  contentType: MediaType | null;
  /** The most bytes to hold at once. */
  limit: number;
}

export const DEFAULT_LIMIT = 256 * 1024;

/** For a Mono: the whole body is one value. */
export function decoderOfOne({ type, contentType, limit }: Decoding): Decoder {
  if (isVoid(type)) return IGNORE;
  if (type === String) return whole(limit, (text) => text);
  if (isBytes(type))
    return whole(limit, (text) => type.from([...new Int8Array(new TextEncoder().encode(text))]));
  if (isEvent(type) || MediaType.TEXT_EVENT_STREAM.includes(contentType)) {
    const message =
      "ServerSentEventHttpMessageReader only supports reading stream of events as a Flux";
    return refuse(new UnsupportedOperationException(message), true);
  }
  if (!contentType || !isJson(contentType)) return unsupported(type, contentType);
  return whole(limit, (text) => decodeJson(text, type));
}

/** For a Flux: one value for each array element, line or event. */
export function decoderOfMany(decoding: Decoding): Decoder {
  const { type, contentType, limit } = decoding;
  if (isEvent(type)) return events(limit, type.data, true);
  if (isVoid(type) || isBytes(type)) return decoderOfOne(decoding);
  if (MediaType.TEXT_EVENT_STREAM.includes(contentType)) return events(limit, type, false);
  if (type === String) return lines(limit);
  if (!contentType || !isJson(contentType)) return unsupported(type, contentType);
  const isNdjsonOfLists = MediaType.APPLICATION_NDJSON.includes(contentType) && "element" in type;
  return jsonValues(limit, type, !isNdjsonOfLists);
}

export function decodeJson<T extends Type>(text: string, type: T): ValueOf<T> {
  return asDecoding(() => readJson(text, type)) as ValueOf<T>;
}

function asDecoding<T>(read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof JacksonException)) throw thrown;
    throw new DecodingException(`JSON decoding error: ${thrown.getMessage()}`, thrown);
  }
}

const IGNORE: Decoder = { push: () => [], end: () => [] };

function refuse(error: Throwable, evenIfEmpty: boolean): Decoder {
  const fail = (): never => {
    throw error;
  };
  return { push: fail, end: evenIfEmpty ? fail : IGNORE.end };
}

function unsupported(type: Type, contentType: MediaType | null): Decoder {
  if (contentType?.getSubtype() === "x-www-form-urlencoded" && shapeOf(type).kind === "map") {
    throw notSimulated("Reading a form from a response");
  }
  const error = unsupportedMediaType(
    contentType ?? MediaType.APPLICATION_OCTET_STREAM,
    nameOf(type),
  );
  return refuse(error, contentType !== null);
}

export function unsupportedMediaType(contentType: MediaType, typeName: string): Throwable {
  return new UnsupportedMediaTypeException(
    `Content type '${contentType}' not supported for bodyType=${typeName}`,
  );
}

/** Counts the bytes that are held back, waiting for the rest of their value. */
class Gauge {
  bytes = 0;

  constructor(
    private readonly limit: number,
    private readonly what = "to buffer ",
  ) {}

  add(text: string): string {
    this.bytes += byteLength(text);
    if (this.bytes <= this.limit) return text;
    throw new DataBufferLimitException(`Exceeded limit on max bytes ${this.what}: ${this.limit}`);
  }
}

function whole(limit: number, convert: (text: string) => unknown): Decoder {
  const gauge = new Gauge(limit);
  let body = "";
  return {
    push(text) {
      body += gauge.add(text);
      return [];
    },
    end: () => (body === "" ? [] : [convert(body)]),
  };
}

function lines(limit: number): Decoder {
  const gauge = new Gauge(limit);
  let unfinished = "";
  return {
    *push(text) {
      const [first, ...others] = text.split("\n");
      unfinished += gauge.add(first);
      for (const next of others) {
        yield unfinished.replace(/\r$/, "");
        gauge.bytes = 0;
        unfinished = gauge.add(next);
      }
    },
    end: () => (unfinished === "" ? [] : [unfinished]),
  };
}

function events(limit: number, type: Type, keepsFields: boolean): Decoder {
  const source = lines(limit);
  const gauge = new Gauge(limit);
  let block: string[] = [];
  const decodeData = (data: string): unknown => (type === String ? data : decodeJson(data, type));

  function* gather(arrived: Iterable<unknown>): Iterable<unknown> {
    for (const line of arrived as Iterable<string>) {
      if (line !== "") {
        block.push(gauge.add(line));
        continue;
      }
      const event = eventFrom(block, decodeData);
      block = [];
      gauge.bytes = 0;
      yield keepsFields ? event : event.data();
    }
  }

  return {
    push: (text) => gather(source.push(text)),
    *end() {
      yield* gather(source.end());
      if (block.length > 0) yield* gather([""]);
    },
  };
}

function jsonValues(limit: number, type: Type, opensArrays: boolean): Decoder {
  const tokenizer = new JsonTokenizer(opensArrays);
  const gauge = new Gauge(limit, "per JSON object");
  return {
    *push(text) {
      const found = asDecoding(() => tokenizer.push(text));
      if (found.length > 0) gauge.bytes = 0;
      else gauge.add(text);
      for (const json of found) yield asDecoding(() => bind(json, type));
    },
    *end() {
      for (const json of asDecoding(() => tokenizer.end()))
        yield asDecoding(() => bind(json, type));
    },
  };
}

function isEvent(type: Decoding["type"]): type is EventType<Type> {
  return (type as { kind?: string }).kind === "event";
}

function isVoid(type: Decoding["type"]): boolean {
  return !isEvent(type) && nameOf(type) === Void.name;
}

function isBytes(type: Decoding["type"]): type is CollectionType & { name: "byte[]" } {
  return (type as { name?: string }).name === "byte[]";
}
