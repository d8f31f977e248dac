import { BoxedDouble } from "../../../jdk/boxed.ts";
import { stringOf } from "../../../jdk/format.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import type { Type } from "../../../jdk/record.ts";
import { writeJson } from "../json/writer.ts";
import { isJson, MediaType } from "../media-type.ts";
import { LinkedMultiValueMap } from "../multi-value-map.ts";
import { unsupportedMediaType } from "./decoders.ts";

/** A request's body, ready to be sent. */
export interface Payload {
  text: string;
  contentType: MediaType;
  /** Whether its length was unknown when it began. */
  isChunked?: boolean;
}

const UTF8_TEXT = new MediaType("text", "plain", "charset=UTF-8");

/** A string is sent as it is, a multi-value map as a form, and anything else as JSON. */
export function encodeOne(value: unknown, contentType: MediaType | null, type?: Type): Payload {
  if (contentType?.getType() === "multipart") throw notSimulated("A multipart body");
  if (typeof value === "string") return { text: value, contentType: contentType ?? UTF8_TEXT };
  if (value instanceof LinkedMultiValueMap && !(contentType && isJson(contentType))) {
    return {
      text: formOf(value),
      contentType: contentType ?? MediaType.APPLICATION_FORM_URLENCODED,
    };
  }
  if (contentType && !isJson(contentType)) throw unsupportedMediaType(contentType, classOf(value));
  return { text: writeJson(value, type), contentType: contentType ?? MediaType.APPLICATION_JSON };
}

/** A Flux's values: strings end to end, and anything else as a JSON array or as NDJSON. */
export function encodeMany(values: unknown[], given: MediaType | null, type?: Type): Payload {
  const texts = values.map((value) => encodeOne(value, given, type).text);
  if (type === String || typeof values[0] === "string") {
    return { ...encodeOne(texts.join(""), given), isChunked: true };
  }
  const contentType = given ?? MediaType.APPLICATION_JSON;
  const isNdjson = MediaType.APPLICATION_NDJSON.includes(contentType);
  const text = isNdjson ? texts.map((line) => `${line}\n`).join("") : `[${texts.join()}]`;
  return { text, contentType, isChunked: true };
}

function formOf(fields: LinkedMultiValueMap): string {
  const pairs = [...fields].flatMap(([name, values]) =>
    values.map((value) => [name, stringOf(value)]),
  );
  return new URLSearchParams(pairs).toString();
}

function classOf(value: unknown): string {
  if (value instanceof BoxedDouble) return "java.lang.Double";
  return typeof value === "number" ? "java.lang.Integer" : (value as object).constructor.name;
}
