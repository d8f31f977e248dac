/* What Spring MVC and Spring Boot do with an error that an endpoint did not handle. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { EPOCH } from "../../simulation/epoch.ts";
import { reasonPhraseOf } from "../../simulation/reason-phrases.ts";
import { world } from "../../simulation/world.ts";
import { HttpHeaders } from "../http/headers.ts";
import { MediaType } from "../http/media-type.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { AsyncTimeout, NoResource, Rejection, ResponseStatusException } from "./exceptions.ts";
import { acceptedBy, jsonAmong, type Representation } from "./negotiation.ts";
import type { ServerRequest } from "./server-request.ts";
import type { ServerResponse } from "./server-response.ts";

/** @param isStream Whether the response already has a stream's format, which no error page fits. */
export function answerError(
  error: Throwable,
  request: ServerRequest,
  response: ServerResponse,
  isStream = false,
): void {
  const status = resolve(error);
  if (status === undefined || error instanceof AsyncTimeout) response.log.blame(error);
  if (status === undefined) logUnhandled(error, response.log.record.line);
  if (response.isCommitted) return response.drop();
  const wanted = status ?? 500;
  // Spring Boot's error controller can answer only with a status that has a name.
  response.status = reasonPhraseOf(wanted) ? wanted : 500;
  response.headers = HttpHeaders.of(error instanceof Rejection ? error.headers : []);
  response.finishWith(isStream ? undefined : errorPage(wanted, request));
}

/** The status that the error, or one of its causes, asks for. */
function resolve(error: Throwable): number | undefined {
  if (error instanceof Rejection) {
    const text = `Resolved [${error}]`;
    if (!(error instanceof NoResource))
      world().recorder.log({ text, level: "warn", source: "framework" });
    return error.status;
  }
  return causesOf(error).map(statusOf).find(Boolean)?.value();
}

/** `@ResponseStatus` on an exception's class sets its `responseStatus`. */
function statusOf(
  error: Throwable & { responseStatus?: HttpStatusCode },
): HttpStatusCode | undefined {
  return error instanceof ResponseStatusException ? error.getStatusCode() : error.responseStatus;
}

function causesOf(error: Throwable): Throwable[] {
  const causes = new Set([error]);
  for (const cause of causes) causes.add(cause.getCause() ?? cause);
  return [...causes];
}

function logUnhandled(error: Throwable, line: number | undefined): void {
  const text =
    "Servlet.service() for servlet [dispatcherServlet] in context with path [] threw exception " +
    `[Request processing failed: ${error}] with root cause\n${causesOf(error).at(-1)}`;
  world().recorder.log({ text, level: "error", source: "framework", line });
}

/** It has no message: Spring Boot keeps those from callers. */
function errorPage(status: number, request: ServerRequest): Representation | undefined {
  const timestamp = new Date(EPOCH + world().clock.now).toISOString();
  const error = reasonPhraseOf(status) ?? `Http Status ${status}`;
  const accepted = acceptedBy(request);
  if (MediaType.TEXT_HTML.includes(accepted[0])) {
    const text = `<html><body><h1>Whitelabel Error Page</h1><div>(type=${error}, status=${status})</div></body></html>`;
    return { text, contentType: MediaType.valueOf("text/html;charset=UTF-8") };
  }
  const contentType = jsonAmong(accepted);
  return (
    contentType && {
      text: JSON.stringify({ timestamp, status, error, path: request.path() }),
      contentType,
    }
  );
}
