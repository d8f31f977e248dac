import { withCharset } from "../http/codec/encoders.ts";
import { writeJson } from "../http/json/writer.ts";
import { isJson, MediaType } from "../http/media-type.ts";
import { NotAcceptable, NotWritable } from "./exceptions.ts";
import type { ServerRequest } from "./server-request.ts";

export interface Representation {
  text: string;
  contentType: MediaType;
}

/** The formats that a request will take, the most wanted first. */
export function acceptedBy(request: ServerRequest): MediaType[] {
  const listed = request.headers().asHttpHeaders().getAccept();
  if (listed.length === 0) return [MediaType.ALL];
  return listed
    .sort(
      (a, b) =>
        b.getQualityValue() - a.getQualityValue() ||
        Number(b.isConcrete()) - Number(a.isConcrete()),
    )
    .map((type) => MediaType.valueOf(type.toString().replace(/;q=[^;]*/, "")));
}

/** The formats that a response may have. `offered` is empty where the endpoint does not say. */
export function candidatesFor(request: ServerRequest, offered: MediaType[]): MediaType[] {
  const accepted = acceptedBy(request);
  if (offered.length === 0) return accepted;
  return accepted.flatMap((type) => offered.filter((each) => each.isCompatibleWith(type)));
}

/** A string is written as it is, in any format. All else can only be JSON. */
export function represent(
  value: unknown,
  candidates: MediaType[],
  wasOffered: boolean,
): Representation {
  if (typeof value === "string") {
    const [wanted] = candidates;
    return {
      text: value,
      contentType: withCharset(wanted.isConcrete() ? wanted : MediaType.TEXT_PLAIN),
    };
  }
  const contentType = jsonAmong(candidates);
  if (contentType) return { text: writeJson(value), contentType };
  if (!wasOffered) throw new NotAcceptable("No acceptable representation");
  const name = (value as object).constructor?.name;
  throw new NotWritable(
    `No converter for [class ${name}] with preset Content-Type '${candidates[0]}'`,
  );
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
