/* What a program can add to WebFlux, beside its endpoints. */
import type { Throwable } from "../../../jdk/exceptions.ts";
import type { Returned } from "../../../reactor/callbacks.ts";
import type { Mono } from "../../../reactor/mono.ts";
import type { RouterFunction } from "./router-functions.ts";
import type { ServerWebExchange } from "./web-exchange.ts";

/** The rest of the way: later filters, and then the endpoint. */
export interface WebFilterChain {
  /** Answers the request once it is subscribed to. */
  filter(exchange: ServerWebExchange): Mono<void>;
}

/** Code around every request to a WebFlux server. */
export type WebFilter = (
  exchange: ServerWebExchange,
  chain: WebFilterChain,
) => Returned<Mono<void>>;

/** Writes the response for an error, or gives `Mono.error` to leave it to the next handler. */
export type WebExceptionHandler = (
  exchange: ServerWebExchange,
  error: Throwable,
) => Returned<Mono<void>>;

export interface OrderedHandler {
  order: number;
  handle: WebExceptionHandler;
  /** An `ErrorWebExceptionHandler` takes the place of Spring Boot's. */
  replacesBoots?: boolean;
}

export interface ReactiveBeans {
  routers: RouterFunction[];
  filters: WebFilter[];
  errorHandlers: OrderedHandler[];
}
