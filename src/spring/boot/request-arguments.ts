/* The parameters that Spring fills in by their type alone. */
import { UsageError } from "../../jdk/program-errors.ts";
import type { ServerRequest } from "../server/server-request.ts";
import type { ServerWebExchange } from "../server/webflux/web-exchange.ts";

export type Reader = (request: ServerRequest) => unknown;

function exchangeOf({ exchange }: ServerRequest, wanted: string): ServerWebExchange {
  if (exchange) return exchange;
  throw new UsageError(`${wanted} is WebFlux's, and this application runs on Spring MVC.`);
}

function servletRequest(request: ServerRequest): object {
  if (request.exchange)
    throw new UsageError(
      "HttpServletRequest is Spring MVC's, and this application runs on WebFlux.",
    );
  return {
    getRequestURI: () => request.path(),
    getMethod: () => request.method().name(),
    getHeader: (name: string) => request.headers().asHttpHeaders().getFirst(name),
    getParameter: (name: string) => request.queryParams().getFirst(name),
  };
}

export const READERS_BY_TYPE: ReadonlyMap<string, Reader> = new Map<string, Reader>([
  ["ServerWebExchange", (request) => exchangeOf(request, "ServerWebExchange")],
  ["ServerHttpRequest", (request) => exchangeOf(request, "ServerHttpRequest").getRequest()],
  ["ServerHttpResponse", (request) => exchangeOf(request, "ServerHttpResponse").getResponse()],
  ["HttpServletRequest", servletRequest],
]);
