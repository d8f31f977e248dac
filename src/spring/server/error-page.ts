/* What Spring Boot tells a caller of an error. There is no message: it keeps those from callers. */
import { EPOCH } from "../../simulation/epoch.ts";
import { reasonPhraseOf } from "../../simulation/reason-phrases.ts";
import { world } from "../../simulation/world.ts";
import { MediaType } from "../http/media-type.ts";
import { acceptedBy, type Representation } from "./negotiation.ts";
import type { ServerRequest } from "./server-request.ts";

export function errorAttributes(status: number, request: ServerRequest) {
  return {
    timestamp: new Date(EPOCH + world().clock.now).toISOString(),
    path: request.path(),
    status,
    error: reasonPhraseOf(status) ?? `Http Status ${status}`,
  };
}

/** The page for a caller that wants HTML most, as a browser does. */
export function whitelabelPage(status: number, request: ServerRequest): Representation | undefined {
  if (!MediaType.TEXT_HTML.includes(acceptedBy(request)[0])) return undefined;
  const { error } = errorAttributes(status, request);
  const text = `<html><body><h1>Whitelabel Error Page</h1><div>(type=${error}, status=${status})</div></body></html>`;
  return { text, contentType: MediaType.valueOf("text/html;charset=UTF-8") };
}
