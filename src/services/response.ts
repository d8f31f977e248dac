import { HttpResponse } from "msw";
import { byteLength, mayHaveBody } from "../simulation/network.ts";
import { reasonPhraseOf } from "../simulation/reason-phrases.ts";
import type { Failure } from "../trace/scenario.ts";
import { json, type Refusal, type Reply } from "./reply.ts";
import type { Surroundings } from "./surroundings.ts";

const OVERSIZE = 300 * 1024;

/** Spring Boot's error JSON. */
export function errorReply(refusal: Refusal, request: Request, around: Surroundings): Reply {
  const { status, options } = refusal;
  const error = reasonPhraseOf(status) ?? `Http Status ${status}`;
  const path = new URL(request.url).pathname;
  return json({ timestamp: around.timestamp(), status, error, path }, { status, ...options });
}

/** Puts a reply on the wire, spoilt as the failure says. */
export function responseOf(reply: Reply, around: Surroundings, failure?: Failure): Response {
  if (failure === "drop") return HttpResponse.error();
  const { status, pause = 0 } = reply;
  if (!mayHaveBody(status)) {
    return new HttpResponse(null, { status, headers: reply.headers });
  }
  const parts = spoil(reply.parts ?? [], failure).filter((part) => part !== "");
  const isDropped = failure === "drop-mid-body";
  const headers = { ...reply.headers };
  if (parts.length <= 1 && !isDropped) headers["Content-Length"] = `${byteLength(parts[0] ?? "")}`;
  if (parts.length === 0 && !isDropped) return new HttpResponse(null, { status, headers });

  // A stream, because a browser reads any other body in real time, where the clock cannot see it.
  let sent = 0;
  const source: UnderlyingDefaultSource<Uint8Array> = {
    async pull(stream) {
      if (sent > 0) await around.sleep(pause);
      if (sent === parts.length) return stream.error(new Error("The connection was dropped."));
      stream.enqueue(new TextEncoder().encode(parts[sent++]));
      if (sent === parts.length && !isDropped) stream.close();
    },
  };
  return new HttpResponse(new ReadableStream(source, { highWaterMark: 0 }), { status, headers });
}

function spoil(parts: string[], failure?: Failure): string[] {
  const [first = "", ...rest] = parts;
  switch (failure) {
    case "empty-body":
      return [];
    case "drop-mid-body":
      return parts.length > 1 ? firstHalf(parts) : [firstHalf(first)];
    case "malformed-body":
      return [first.replace(/^(data:)?/, "$1<!-- oops -->"), ...rest];
    case "oversized-body":
      // JSON allows white space after any bracket, so the value stays the same.
      return [first.replace(/^(data:)?\[?\{?/, (start) => start + " ".repeat(OVERSIZE)), ...rest];
    default:
      return parts;
  }
}

function firstHalf<T extends string | string[]>(whole: T): T {
  return whole.slice(0, Math.ceil(whole.length / 2)) as T;
}
