import type { Throwable } from "../../../jdk/exceptions.ts";
import { byteLength, type WireRequest } from "../../../simulation/network.ts";
import type { Payload } from "../codec/encoders.ts";
import { HttpHeaders } from "../headers.ts";
import type { URI } from "../uri/uri.ts";
import { Address } from "./address.ts";
import { OutgoingExchange, type ResponseListener, type Transport } from "./exchange.ts";
import type { Origin } from "./exchange-log.ts";

export interface OutgoingRequest {
  method: string;
  url: URI;
  headers: HttpHeaders;
  payload?: Payload;
}

/** A request on its way, through any redirects. */
export interface Sending {
  cancel(): void;
  /** Shows in the trace why the client gave up on a response. */
  blame(error: Throwable): void;
}

const REDIRECTS = [301, 302, 303, 307, 308];
const SEE_OTHER = 303;
const METHODS_WITHOUT_BODY = ["GET", "HEAD", "DELETE"];
const CREDENTIALS = ["Authorization", "Cookie"];

/** The one way out for every HTTP client. */
export function send(
  first: OutgoingRequest,
  transport: Transport,
  listener: ResponseListener,
  origin: Origin,
): Sending {
  let exchange: OutgoingExchange;

  function attempt(request: OutgoingRequest): void {
    let next: OutgoingRequest | undefined;
    const relay: ResponseListener = {
      head(status, headers) {
        next = transport.followsRedirects ? redirected(request, status, headers) : undefined;
        if (!next) listener.head(status, headers);
      },
      chunk: (text) => next ?? listener.chunk(text),
      end: (error) => (next && !error ? attempt(next) : listener.end(error)),
    };
    const address = new Address(request.url);
    exchange = new OutgoingExchange(
      address,
      wireRequestOf(request, address),
      transport,
      relay,
      origin,
    );
    exchange.start();
  }

  attempt(first);
  return { cancel: () => exchange.cancel(), blame: (error) => exchange.log.blame(error) };
}

export function wireRequestOf(request: OutgoingRequest, address: Address): WireRequest {
  const { method, payload } = request;
  const { authority, target } = address;
  const headers = HttpHeaders.of([
    ["Host", authority],
    ["Accept", "*/*"],
  ]);
  headers.putAll(request.headers);
  if (payload) headers.setContentType(payload.contentType);
  if (payload?.isChunked) headers.set("Transfer-Encoding", "chunked");
  else if (payload || !METHODS_WITHOUT_BODY.includes(method)) {
    headers.set("Content-Length", String(byteLength(payload?.text ?? "")));
  }
  return { method, authority, target, headers: headers.pairs(), body: payload?.text };
}

function redirected(
  request: OutgoingRequest,
  status: number,
  responseHeaders: [string, string][],
): OutgoingRequest | undefined {
  const location = REDIRECTS.includes(status) && HttpHeaders.of(responseHeaders).getLocation();
  if (!location) return undefined;
  const url = request.url.resolve(location);
  const headers = HttpHeaders.copyOf(request.headers);
  if (url.getHost() !== request.url.getHost()) CREDENTIALS.forEach((name) => headers.remove(name));
  return status === SEE_OTHER ? { method: "GET", url, headers } : { ...request, url, headers };
}
