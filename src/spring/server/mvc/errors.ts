/* What Spring MVC and Spring Boot do with an error that no exception handler answered. */
import { causesOf } from "../../../jdk/causes.ts";
import type { Throwable } from "../../../jdk/exceptions.ts";
import { reasonPhraseOf } from "../../../simulation/reason-phrases.ts";
import { world } from "../../../simulation/world.ts";
import { HttpHeaders } from "../../http/headers.ts";
import { errorAttributes, whitelabelPage } from "../error-page.ts";
import {
  AsyncTimeout,
  isRejection,
  NoResource,
  ResponseStatusException,
  statusAskedBy,
} from "../exceptions.ts";
import { acceptedBy, jsonAmong, type Representation } from "../negotiation.ts";
import type { ResponseWriter } from "../response-writer.ts";
import type { ServerRequest } from "../server-request.ts";

/** @param isStream Whether the response already has a stream's format, which no error page fits. */
export function answerError(
  error: Throwable,
  request: ServerRequest,
  response: ResponseWriter,
  isStream: boolean,
): void {
  const status = resolve(error);
  if (status === undefined || error instanceof AsyncTimeout) response.log.blame(error);
  if (status === undefined) logUnhandled(error, response.log.record.line);
  if (response.isCommitted) {
    // Spring counts this one as handled, though it is too late for its status.
    return error instanceof ResponseStatusException ? response.end() : response.drop();
  }
  const wanted = status ?? 500;
  // Spring Boot's error controller can answer only with a status that has a name.
  response.status = reasonPhraseOf(wanted) ? wanted : 500;
  response.headers = HttpHeaders.of((isRejection(error) && error.headers) || []);
  response.finishWith(isStream ? undefined : errorPage(wanted, request));
}

/** The status that the error, or one of its causes, asks for. */
function resolve(error: Throwable): number | undefined {
  if (!isRejection(error)) return causesOf(error).map(statusAskedBy).find(Boolean)?.value();
  const text = `Resolved [${error}]`;
  if (error.constructor !== NoResource)
    world().recorder.log({ text, level: "warn", source: "framework" });
  return error.rejectedWith;
}

function logUnhandled(error: Throwable, line: number | undefined): void {
  const text =
    "Servlet.service() for servlet [dispatcherServlet] in context with path [] threw exception " +
    `[Request processing failed: ${error}] with root cause\n${causesOf(error).at(-1)}`;
  world().recorder.log({ text, level: "error", source: "framework", line });
}

function errorPage(code: number, request: ServerRequest): Representation | undefined {
  const { timestamp, status, error, path } = errorAttributes(code, request);
  const contentType = jsonAmong(acceptedBy(request));
  const text = JSON.stringify({ timestamp, status, error, path });
  return whitelabelPage(code, request) ?? (contentType && { text, contentType });
}
