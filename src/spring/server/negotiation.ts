import type { Throwable } from "../../jdk/exceptions.ts";
import { writeJson } from "../http/json/writer.ts";
import { InvalidMediaTypeException, isJson, MediaType } from "../http/media-type.ts";
import { NotWritable } from "./exceptions.ts";
import { rejections } from "./rejections.ts";
import type { ServerRequest } from "./server-request.ts";

export interface Representation {
  text: string;
  contentType: MediaType;
}

/** The formats that a request will take, the most wanted first. A malformed header takes none. */
export function acceptedBy(request: ServerRequest): MediaType[] {
  try {
    return byPreference(request.headers().asHttpHeaders().getAccept());
  } catch (thrown) {
    if (thrown instanceof InvalidMediaTypeException) return [];
    throw thrown;
  }
}

function byPreference(listed: MediaType[]): MediaType[] {
  if (listed.length === 0) return [MediaType.ALL];
  return listed
    .sort(
      (a, b) =>
        b.getQualityValue() - a.getQualityValue() ||
        Number(b.isConcrete()) - Number(a.isConcrete()),
    )
    .map((type) => MediaType.valueOf(type.toString().replace(/;q=[^;]*/, "")));
}

/** What an endpoint has said of its response's format. */
export interface Offer {
  /** The `Content-Type` of a `ResponseEntity`, which is used whatever the request accepts. */
  preset: MediaType | null;
  produces: MediaType[];
}

/** The formats that a response may have, the best first. */
export function candidatesFor(request: ServerRequest, { preset, produces }: Offer): MediaType[] {
  if (preset) return [preset];
  const accepted = acceptedBy(request);
  if (produces.length === 0) return accepted;
  return accepted.flatMap((type) => produces.filter((each) => each.isCompatibleWith(type)));
}

/** A string is written as it is, in any format. All else can only be JSON. */
export function represent(value: unknown, request: ServerRequest, offer: Offer): Representation {
  const candidates = candidatesFor(request, offer);
  if (typeof value === "string")
    return { text: value, contentType: offer.preset ?? textTypeFor(candidates[0]) };
  const contentType = jsonAmong(candidates);
  if (contentType) return { text: writeJson(value), contentType };
  throw cannotWrite(value, offer);
}

/** The error for a value that fits none of the formats that a response may have. */
export function cannotWrite(value: unknown, { preset, produces }: Offer): Throwable {
  if (!preset && produces.length === 0) return rejections().notAcceptable();
  const name = (value as object | undefined)?.constructor?.name;
  return new NotWritable(`No converter for [class ${name}] with preset Content-Type '${preset}'`);
}

function textTypeFor(wanted: MediaType): MediaType {
  const type = wanted.isConcrete() ? wanted : MediaType.TEXT_PLAIN;
  const namesCharset = isJson(type) || type.getParameter("charset") !== null;
  return namesCharset ? type : MediaType.valueOf(`${type};charset=UTF-8`);
}

export function jsonAmong(candidates: MediaType[]): MediaType | undefined {
  return candidates
    .map((type) =>
      type.isConcrete() || !type.includes(MediaType.APPLICATION_JSON)
        ? type
        : MediaType.APPLICATION_JSON,
    )
    .find((type) => isJson(type) && !MediaType.APPLICATION_NDJSON.includes(type));
}
