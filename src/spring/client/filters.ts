import type { Returned } from "../../reactor/callbacks.ts";
import { libraryMono } from "../../reactor/library.ts";
import type { Mono } from "../../reactor/mono.ts";
import { ClientRequest } from "./client-request.ts";
import type { ClientResponse } from "./client-response.ts";
import { asFunction, askProgram, fromProgram } from "./program-callbacks.ts";

/** The rest of the way to the server: the later filters, then the network. */
export interface ExchangeFunction {
  /** Sends the request, once for each subscription. */
  exchange(request: ClientRequest): Mono<ClientResponse>;
}

/** Stands between a client and the network, to change, log or repeat each of its requests. */
export type ExchangeFilterFunction = (
  request: ClientRequest,
  next: ExchangeFunction,
) => Returned<Mono<ClientResponse>>;

/** Makes filters that look at only one direction. */
export const ExchangeFilterFunction = {
  /** A filter that may replace each request. */
  ofRequestProcessor(
    process: (request: ClientRequest) => Mono<ClientRequest>,
  ): ExchangeFilterFunction {
    return (request, next) =>
      libraryMono("ofRequestProcessor", () =>
        fromProgram("ofRequestProcessor", () => process(request)).flatMap((processed) =>
          next.exchange(processed),
        ),
      );
  },

  /** A filter that may replace each response. */
  ofResponseProcessor(
    process: (response: ClientResponse) => Mono<ClientResponse>,
  ): ExchangeFilterFunction {
    return (request, next) =>
      libraryMono("ofResponseProcessor", () =>
        next
          .exchange(request)
          .flatMap((response) => askProgram("ofResponseProcessor", () => process(response))),
      );
  },
};

/** Ready-made filters. */
export const ExchangeFilterFunctions = {
  /** Adds `Authorization: Basic …` to each request. */
  basicAuthentication(username: string, password: string): ExchangeFilterFunction {
    return (request, next) =>
      next.exchange(
        ClientRequest.from(request)
          .headers((headers) => headers.setBasicAuth(username, password))
          .build(),
      );
  },
};

/** The first filter is the outermost: it sees the request first, and the response last. */
export function filtered(
  last: ExchangeFunction,
  filters: ExchangeFilterFunction[],
): ExchangeFunction {
  return filters.reduceRight((inner: ExchangeFunction, given): ExchangeFunction => {
    const filter = asFunction(given, "filter");
    const next: ExchangeFunction = {
      exchange: (request) =>
        libraryMono("exchange", () => inner.exchange(request), labelOf(request)),
    };
    // Spring calls a filter at once. One that blocks has to wait until it can hold its thread.
    const mayBlock = Reflect.get(filter, Symbol.toStringTag) === "AsyncFunction";
    return {
      exchange(request) {
        const call = () => filter(request, next);
        return mayBlock
          ? fromProgram("filter", call)
          : (askProgram("filter", call) as Mono<ClientResponse>);
      },
    };
  }, last);
}

/** A request in short, for the timeline. */
export function labelOf(request: ClientRequest): string {
  return `${request.method()} ${request.url().getRawPath() || "/"}`;
}
