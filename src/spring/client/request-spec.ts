import type { Duration } from "../../jdk/duration.ts";
import { IllegalStateException } from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Returned } from "../../reactor/callbacks.ts";
import { asLibrary } from "../../reactor/core/publisher.ts";
import { Flux } from "../../reactor/flux.ts";
import { libraryFlux, libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { world } from "../../simulation/world.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { MediaType } from "../http/media-type.ts";
import type { HttpMethod } from "../http/method.ts";
import { LinkedMultiValueMap } from "../http/multi-value-map.ts";
import { UriBuilder } from "../http/uri/builder.ts";
import { URI } from "../http/uri/uri.ts";
import { BodyInserters } from "./body-inserters.ts";
import { ClientRequest, emptyRequest, RequestDraft } from "./client-request.ts";
import type { ClientResponse } from "./client-response.ts";
import { Connector } from "./connector.ts";
import { filtered, labelOf } from "./filters.ts";
import { askProgram, fromProgram } from "./program-callbacks.ts";
import { released, ResponseSpec } from "./response-spec.ts";
import type { ClientSettings } from "./web-client-builder.ts";

const NO_URI = URI.create("");

/** The request as Reactor Netty will send it. */
export interface ClientHttpRequest {
  getNativeRequest(): {
    /** Sets the response timeout for this one request. */
    responseTimeout(timeout: Duration): void;
  };
}

/** Describes one request. It sends nothing: go on with `retrieve()`, and subscribe. */
export class RequestSpec extends RequestDraft {
  readonly #settings: ClientSettings;
  /** Finding the line is slow, so a run that has outgrown its trace does without. */
  readonly #line = world().recorder.isFull ? undefined : world().callSite();

  /** @internal */
  constructor(method: HttpMethod, settings: ClientSettings) {
    super(emptyRequest(method, NO_URI));
    this.#settings = settings;
  }

  /**
   * Sets the address, which is added to the client's base URL. The values of `{variables}` are
   * encoded for you: do not join them into the text.
   * @example uri("/ratings/{movie}", movie)
   * @example uri((builder) => builder.path("/search").queryParam("q", words).build())
   */
  uri(template: string, build: (builder: UriBuilder) => URI): this;
  uri(template: string, ...variables: unknown[]): this;
  uri(build: (builder: UriBuilder) => URI): this;
  uri(uri: URI): this;
  uri(first: string | URI | ((builder: UriBuilder) => URI), ...rest: unknown[]): this {
    if (typeof first === "function") return this.uri("", first);
    const given = typeof first === "string" ? this.#expand(first, rest) : first;
    if (!(given instanceof URI)) {
      throw new UsageError(
        "uri() needs a text or a URI. A function given to it must end with build().",
      );
    }
    this.parts.url = given;
    return this;
  }

  /** Says which formats the response may have. */
  accept(...types: MediaType[]): this {
    return this.headers((headers) => headers.setAccept(types));
  }

  /** Says which format the body has. Without it, a string is plain text and the rest is JSON. */
  contentType(type: MediaType): this {
    return this.headers((headers) => headers.setContentType(type));
  }

  /** Sets the body to one value: a string as it is, anything else as JSON. */
  bodyValue(value: unknown): this {
    return this.body(BodyInserters.fromValue(value));
  }

  /** Reaches the request underneath, to give it a response timeout of its own. */
  httpRequest(change: (request: ClientHttpRequest) => void): this {
    const responseTimeout = (timeout: Duration): void =>
      void (this.parts.responseTimeout = timeout);
    change({ getNativeRequest: () => ({ responseTimeout }) });
    return this;
  }

  /** Goes on to say how the response is read. A status of 400 or more will be an error. */
  retrieve(): ResponseSpec {
    const request = this.#request();
    return new ResponseSpec(
      this.#exchange(request),
      labelOf(request),
      this.#settings.statusHandlers,
    );
  }

  /**
   * Hands you the response whatever its status, which raises no error by itself. Read the body
   * inside the function: once its Mono ends, the body is gone.
   */
  exchangeToMono<R>(handle: (response: ClientResponse) => Returned<Mono<R>>): Mono<R> {
    const request = this.#request();
    const read = (response: ClientResponse): Mono<R> =>
      fromProgram("exchangeToMono", () => handle(response))
        .flatMap((value) => released(response).thenReturn(value))
        .switchIfEmpty(released(response).then(Mono.empty<R>()))
        .onErrorResume((error) => released(response).then(Mono.error<R>(error)));
    return libraryMono(
      "exchangeToMono",
      () => this.#exchange(request).flatMap(read),
      labelOf(request),
    );
  }

  /** Like `exchangeToMono`, for many values. */
  exchangeToFlux<R>(handle: (response: ClientResponse) => Returned<Flux<R>>): Flux<R> {
    const request = this.#request();
    const read = (response: ClientResponse): Flux<R> =>
      Flux.defer(() => askProgram("exchangeToFlux", () => handle(response)))
        .concatWith(released(response).then(Mono.empty<R>()))
        .onErrorResume((error) => released(response).then(Mono.error<R>(error)));
    return libraryFlux(
      "exchangeToFlux",
      () => this.#exchange(request).flatMapMany(read),
      labelOf(request),
    );
  }

  /** @internal Older tutorials still use it. */
  exchange(): never {
    throw new UsageError("exchange() was removed in Spring 7. Use exchangeToMono() or retrieve().");
  }

  #expand(template: string, variables: unknown[]): URI {
    const builder = new UriBuilder(this.#settings.baseUrl, template, this.#settings.uriVariables);
    const [build] = variables;
    return typeof build === "function" ? build(builder) : builder.build(...variables);
  }

  /** A request's own header or cookie replaces the client's default of that name. */
  #request(): ClientRequest {
    const { parts } = this;
    const headers = HttpHeaders.copyOf(this.#settings.headers);
    headers.putAll(parts.headers);
    const cookies = new LinkedMultiValueMap([...this.#settings.cookies, ...parts.cookies]);
    const url = parts.url === NO_URI ? this.#expand("", []) : parts.url;
    return new ClientRequest({
      ...parts,
      url,
      headers,
      cookies,
      attributes: new Map(parts.attributes),
    });
  }

  #exchange(request: ClientRequest): Mono<ClientResponse> {
    const { exchangeFunction, httpClient, limit, filters, client } = this.#settings;
    const last = exchangeFunction ?? new Connector(httpClient, limit, { client, line: this.#line });
    const noResponse = () =>
      new IllegalStateException(
        "The underlying HTTP client completed without emitting a response.",
      );
    return asLibrary(() =>
      Mono.defer(() => filtered(last, filters).exchange(request)).switchIfEmpty(
        Mono.error(noResponse),
      ),
    );
  }
}
