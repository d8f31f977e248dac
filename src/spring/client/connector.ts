import type { Throwable } from "../../jdk/exceptions.ts";
import { Pending } from "../../reactor/core/demand.ts";
import { stage } from "../../reactor/core/stage.ts";
import { Mono } from "../../reactor/mono.ts";
import { afterwards } from "../../simulation/blocking.ts";
import type { Payload } from "../http/codec/encoders.ts";
import { CodecException } from "../http/codec/exceptions.ts";
import { HttpHeaders } from "../http/headers.ts";
import { HttpStatusCode } from "../http/status.ts";
import type { ResponseListener } from "../http/wire/exchange.ts";
import type { Origin } from "../http/wire/exchange-log.ts";
import { type OutgoingRequest, send, type Sending } from "../http/wire/send.ts";
import type { ClientRequest } from "./client-request.ts";
import { ClientResponse } from "./client-response.ts";
import { viewOf, WebClientException, WebClientRequestException } from "./exceptions.ts";
import type { ExchangeFunction } from "./filters.ts";
import type { HttpClient } from "./http-client.ts";
import { ResponseBody } from "./response-body.ts";

/** Whether WebClient wraps this error in one of its own. */
export function isForeign(error: Throwable): boolean {
  return !(error instanceof WebClientException || error instanceof CodecException);
}

/** The end of every chain of filters: where a request becomes an exchange on the network. */
export class Connector implements ExchangeFunction {
  constructor(
    private readonly httpClient: HttpClient,
    private readonly limit: number,
    private readonly origin: Origin,
  ) {}

  exchange(request: ClientRequest): Mono<ClientResponse> {
    const { body, headers } = request.parts;
    if (!body) return this.connect(request);
    return Mono.defer(() => body.write(headers.getContentType()))
      .onErrorMap(isForeign, (error) => failureOf(request, error))
      .map((payload) => this.connect(request, payload))
      .defaultIfEmpty(this.connect(request))
      .flatMap((response) => response);
  }

  private connect(request: ClientRequest, payload?: Payload): Mono<ClientResponse> {
    const { responseTimeout } = request.parts;
    const client = responseTimeout
      ? this.httpClient.responseTimeout(responseTimeout)
      : this.httpClient;
    return new Mono(
      stage((out) => {
        const result = new Pending(out);
        let sending: Sending | undefined;
        let body: ResponseBody | undefined;
        const listener: ResponseListener = {
          head: (code, pairs) => {
            body = new ResponseBody(sending);
            const head = { status: HttpStatusCode.valueOf(code), headers: HttpHeaders.of(pairs) };
            result.resolve(
              new ClientResponse({
                ...head,
                body,
                request: viewOf(request.parts),
                limit: this.limit,
              }),
            );
          },
          chunk: (text) => body!.push(text),
          end: (error) => (body ? body.end(error) : out.error(failureOf(request, error!))),
        };
        out.open({
          request: () => result.request(),
          cancel() {
            result.cancel();
            if (body) body.discard();
            else sending?.cancel();
          },
        });
        afterwards(() => {
          if (result.isCancelled) return;
          const origin = { ...this.origin, subscription: out.link.tracedAs };
          sending = send(outgoing(request, client, payload), client.transport, listener, origin);
        });
      }),
    );
  }
}

function outgoing(
  { parts }: ClientRequest,
  client: HttpClient,
  payload?: Payload,
): OutgoingRequest {
  const headers = client.defaultHeaders;
  headers.putAll(parts.headers);
  const cookies = [...parts.cookies].flatMap(([name, values]) =>
    values.map((value) => `${name}=${value}`),
  );
  if (cookies.length > 0) headers.add("Cookie", cookies.join("; "));
  return { method: parts.method.name(), url: parts.url, headers, payload };
}

function failureOf({ parts }: ClientRequest, cause: Throwable): Throwable {
  return new WebClientRequestException(cause, parts.method, parts.url, parts.headers);
}
