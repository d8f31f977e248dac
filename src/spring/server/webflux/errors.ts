/* What WebFlux and Spring Boot do with an error that no `@ExceptionHandler` answered. */
import { causesOf } from "../../../jdk/causes.ts";
import type { Throwable } from "../../../jdk/exceptions.ts";
import { Mono } from "../../../reactor/mono.ts";
import { reasonPhraseOf } from "../../../simulation/reason-phrases.ts";
import { world } from "../../../simulation/world.ts";
import { MediaType } from "../../http/media-type.ts";
import { errorAttributes, whitelabelPage } from "../error-page.ts";
import { statusAskedBy } from "../exceptions.ts";
import type { OrderedHandler } from "./beans.ts";
import type { ServerWebExchange } from "./web-exchange.ts";

/** Spring Boot's handler, which takes every error. Without it, WebFlux's own takes those with a status. */
export function builtInHandler(own: OrderedHandler[], exchange: ServerWebExchange) {
  const isReplaced = own.some(({ replacesBoots }) => replacesBoots);
  const answer = isReplaced ? answerWithStatus : answerWithPage;
  return {
    order: isReplaced ? 0 : -1,
    handle: (error: Throwable): Mono<void> =>
      !exchange.response.isCommitted && answer(error, exchange) ? Mono.empty() : Mono.error(error),
  };
}

function answerWithPage(error: Throwable, exchange: ServerWebExchange): boolean {
  const { request, response } = exchange;
  const asked = statusAskedBy(error)?.value();
  const status = asked !== undefined && reasonPhraseOf(asked) ? asked : 500;
  if (status === 500) report(error, exchange);
  const requestId = exchange.getRequest().getId();
  const text = JSON.stringify({ ...errorAttributes(status, request), requestId });
  response.status = status;
  response.headers.remove("Transfer-Encoding");
  response.finishWith(
    whitelabelPage(status, request) ?? { text, contentType: MediaType.APPLICATION_JSON },
  );
  return true;
}

function answerWithStatus(error: Throwable, { response }: ServerWebExchange): boolean {
  const status = causesOf(error).map(statusAskedBy).find(Boolean);
  if (status) response.status = status.value();
  return status !== undefined;
}

/** The last resort: a bare 500 or, once the status is out, a closed connection. */
export function answerUnhandled(error: Throwable, exchange: ServerWebExchange): void {
  const { response } = exchange;
  report(error, exchange);
  if (response.isFinished) return;
  if (response.isCommitted) return response.drop();
  response.status = 500;
  response.finishWith();
}

function report(error: Throwable, exchange: ServerWebExchange): void {
  const { request, response } = exchange;
  const call = `HTTP ${request.method()} "${request.path()}"`;
  const what = response.isCommitted
    ? `Error [${error}] for ${call}, but ServerHttpResponse already committed (${exchange.getResponse().getStatusCode()})`
    : `500 Server Error for ${call}\n${error}`;
  const text = `[${exchange.getRequest().getId()}] ${what}`;
  response.log.blame(error);
  world().recorder.log({
    text,
    level: "error",
    source: "framework",
    line: response.log.record.line,
  });
}
