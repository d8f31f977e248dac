import type { Mono } from "../../reactor/mono.ts";
import { world } from "../../simulation/world.ts";
import { DEFAULT_LIMIT } from "../http/codec/decoders.ts";
import { HttpHeaders } from "../http/headers.ts";
import { LinkedMultiValueMap, type MapLike } from "../http/multi-value-map.ts";
import type { HttpStatusCode } from "../http/status.ts";
import type { ClientRequest } from "./client-request.ts";
import type { ClientResponse } from "./client-response.ts";
import { type CodecConfigurer, ExchangeStrategies } from "./exchange-strategies.ts";
import type { ExchangeFilterFunction, ExchangeFunction } from "./filters.ts";
import { type HttpClient, ReactorClientHttpConnector } from "./http-client.ts";
import { asFunction, askProgram } from "./program-callbacks.ts";
import type { RequestSpec } from "./request-spec.ts";
import type { ErrorMaker, StatusHandler } from "./response-spec.ts";
import { WebClient } from "./web-client.ts";

export interface ClientSettings {
  baseUrl: string;
  uriVariables: MapLike<unknown>;
  headers: HttpHeaders;
  cookies: LinkedMultiValueMap;
  customizers: ((request: RequestSpec) => unknown)[];
  statusHandlers: StatusHandler[];
  filters: ExchangeFilterFunction[];
  httpClient: HttpClient;
  exchangeFunction?: ExchangeFunction;
  limit: number;
  /** Its index in the trace. A client made by `mutate` counts as the one that it came from. */
  client?: number;
}

function defaultSettings(): ClientSettings {
  return {
    baseUrl: "",
    uriVariables: {},
    headers: new HttpHeaders(),
    cookies: new LinkedMultiValueMap(),
    customizers: [],
    statusHandlers: [],
    filters: [],
    httpClient: new ReactorClientHttpConnector().httpClient,
    limit: DEFAULT_LIMIT,
  };
}

function copyOf(settings: ClientSettings): ClientSettings {
  return {
    ...settings,
    headers: HttpHeaders.copyOf(settings.headers),
    cookies: new LinkedMultiValueMap(settings.cookies),
    customizers: [...settings.customizers],
    statusHandlers: [...settings.statusHandlers],
    filters: [...settings.filters],
  };
}

/** Sets what all of a client's requests share. Each method changes this builder. */
export class WebClientBuilder {
  readonly #settings: ClientSettings;

  /** @internal */
  constructor(settings = defaultSettings()) {
    this.#settings = copyOf(settings);
  }

  /** The address that each request's `uri` is added to. */
  baseUrl(url: string): this {
    this.#settings.baseUrl = url;
    return this;
  }

  /** Values for the `{variables}` that a request does not fill in. */
  defaultUriVariables(values: MapLike<unknown>): this {
    this.#settings.uriVariables = values;
    return this;
  }

  /** A header for every request that does not set one of that name. */
  defaultHeader(name: string, ...values: string[]): this {
    return this.defaultHeaders((headers) => headers.put(name, values));
  }

  /** Lets a function change the default headers. */
  defaultHeaders(change: (headers: HttpHeaders) => void): this {
    change(this.#settings.headers);
    return this;
  }

  /** A cookie for every request that does not set one of that name. */
  defaultCookie(name: string, ...values: string[]): this {
    return this.defaultCookies((cookies) => cookies.addAll(name, values));
  }

  /** Lets a function change the default cookies. */
  defaultCookies(change: (cookies: LinkedMultiValueMap) => void): this {
    change(this.#settings.cookies);
    return this;
  }

  /** Runs a function on every request as it is begun. */
  defaultRequest(change: (request: RequestSpec) => unknown): this {
    this.#settings.customizers.push(change);
    return this;
  }

  /** An `onStatus` for every `retrieve()`, tried after the request's own. */
  defaultStatusHandler(matches: (status: HttpStatusCode) => boolean, toError: ErrorMaker): this {
    this.#settings.statusHandlers.push({ matches, toError });
    return this;
  }

  /** Adds a filter. Requests pass the filters in the order in which they were added. */
  filter(filter: ExchangeFilterFunction): this {
    this.#settings.filters.push(filter);
    return this;
  }

  /** Lets a function change the list of filters. */
  filters(change: (filters: ExchangeFilterFunction[]) => void): this {
    change(this.#settings.filters);
    return this;
  }

  /** Sets the HTTP client underneath, which has the timeouts and the pool. */
  clientConnector(connector: ReactorClientHttpConnector): this {
    this.#settings.httpClient = connector.httpClient;
    return this;
  }

  /** Changes the codecs, as in `(codecs) => codecs.defaultCodecs().maxInMemorySize(1024 * 1024)`. */
  codecs(change: (codecs: CodecConfigurer) => void): this {
    const current = Object.assign(new ExchangeStrategies(), { limit: this.#settings.limit });
    return this.exchangeStrategies(current.codecs(change));
  }

  /** Replaces the codecs. */
  exchangeStrategies(strategies: ExchangeStrategies): this {
    this.#settings.limit = strategies.limit;
    return this;
  }

  /** Replaces the network with a function, as a test may. */
  exchangeFunction(answer: (request: ClientRequest) => Mono<ClientResponse>): this {
    const exchange = asFunction(answer, "exchange");
    this.#settings.exchangeFunction = {
      exchange: (request) => askProgram("exchangeFunction", () => exchange(request)),
    };
    return this;
  }

  /** Runs a function on this builder. */
  apply(change: (builder: WebClientBuilder) => unknown): this {
    change(this);
    return this;
  }

  /** A copy, which can be changed without changing this builder. */
  clone(): WebClientBuilder {
    return new WebClientBuilder(this.#settings);
  }

  /** Finishes the client. Build it once, and share it. */
  build(): WebClient {
    const current = world();
    const settings = copyOf(this.#settings);
    settings.client ??=
      current.trace.clients.push({ line: current.callSite(), serving: current.serving }) - 1;
    return new WebClient(settings);
  }
}
