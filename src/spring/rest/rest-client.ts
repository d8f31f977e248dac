import { notSimulated } from "../../jdk/program-errors.ts";
import { HttpHeaders } from "../http/headers.ts";
import { HttpMethod } from "../http/method.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { type Channel, type ClientHttpRequestInterceptor, registerClient } from "./execution.ts";
import {
  type ClientHttpRequestFactory,
  ReactorClientHttpRequestFactory,
} from "./request-factories.ts";
import { type RestErrorHandler, RestRequestSpec, type RestStatusHandler } from "./rest-request.ts";
import { RestTemplate } from "./rest-template.ts";

export interface RestSettings extends Channel {
  baseUrl: string;
  headers: HttpHeaders;
  statusHandlers: RestStatusHandler[];
}

/**
 * Spring's HTTP client that holds its thread until the response is there. It reads like WebClient,
 * and gives plain values.
 * @example
 * const cinego = RestClient.create("http://cinego.test");
 * const rating = await cinego.get().uri("/ratings/{movie}", "silent-orbit").retrieve().body(Rating);
 */
export class RestClient {
  readonly #settings: RestSettings;

  /** @internal */
  constructor(settings: RestSettings) {
    this.#settings = settings;
  }

  /** @internal The class that Java names `RestClient.Builder`. */
  static get Builder(): typeof RestClientBuilder {
    return RestClientBuilder;
  }

  /** A client with the default settings, and perhaps an address that its requests start from. */
  static create(baseUrl = ""): RestClient {
    refuseTemplate(baseUrl);
    return RestClient.builder().baseUrl(baseUrl).build();
  }

  /** Begins a client with default headers, interceptors or timeouts. */
  static builder(...from: []): RestClientBuilder {
    refuseTemplate(...from);
    return new RestClientBuilder({
      baseUrl: "",
      headers: new HttpHeaders(),
      statusHandlers: [],
      interceptors: [],
      factory: new ReactorClientHttpRequestFactory(),
    });
  }

  /** Begins a GET request. */
  get(): RestRequestSpec {
    return this.method(HttpMethod.GET);
  }

  /** Begins a HEAD request: a GET without the body. */
  head(): RestRequestSpec {
    return this.method(HttpMethod.HEAD);
  }

  /** Begins a POST request. */
  post(): RestRequestSpec {
    return this.method(HttpMethod.POST);
  }

  /** Begins a PUT request. */
  put(): RestRequestSpec {
    return this.method(HttpMethod.PUT);
  }

  /** Begins a PATCH request. */
  patch(): RestRequestSpec {
    return this.method(HttpMethod.PATCH);
  }

  /** Begins a DELETE request. */
  delete(): RestRequestSpec {
    return this.method(HttpMethod.DELETE);
  }

  /** Begins a request with any verb. */
  method(method: HttpMethod): RestRequestSpec {
    return new RestRequestSpec(method, this.#settings);
  }

  /** Begins another client from this one's settings. This one stays as it is. */
  mutate(): RestClientBuilder {
    return new RestClientBuilder(this.#settings);
  }
}

function refuseTemplate(given?: unknown): void {
  if (given instanceof RestTemplate) throw notSimulated("Making a RestClient from a RestTemplate");
}

/** Sets what all of a `RestClient`'s requests share. Each method changes this builder. */
export class RestClientBuilder {
  /** Replaced at each change, so that a client that has been built keeps its own. */
  #settings: RestSettings;

  /** @internal */
  constructor(settings: RestSettings) {
    this.#settings = settings;
  }

  /** The address that each request's `uri` is added to. */
  baseUrl(url: string): this {
    return this.#with({ baseUrl: String(url) });
  }

  /** A header for every request that does not set one of that name. */
  defaultHeader(name: string, ...values: string[]): this {
    return this.defaultHeaders((headers) => headers.put(name, values));
  }

  /** Lets a function change the default headers. */
  defaultHeaders(change: (headers: HttpHeaders) => void): this {
    const headers = HttpHeaders.copyOf(this.#settings.headers);
    change(headers);
    return this.#with({ headers });
  }

  /** An `onStatus` for every `retrieve()`, tried after the request's own. */
  defaultStatusHandler(
    matches: (status: HttpStatusCode) => boolean,
    handle: RestErrorHandler,
  ): this {
    return this.#with({ statusHandlers: [...this.#settings.statusHandlers, { matches, handle }] });
  }

  /** Adds code around every request, as a filter does for WebClient. */
  requestInterceptor(interceptor: ClientHttpRequestInterceptor): this {
    return this.#with({ interceptors: [...this.#settings.interceptors, interceptor] });
  }

  /** Sets the HTTP library underneath, which has the timeouts. */
  requestFactory(factory: ClientHttpRequestFactory): this {
    return this.#with({ factory });
  }

  /** A copy, which can be changed without changing this builder. */
  clone(): RestClientBuilder {
    return new RestClientBuilder(this.#settings);
  }

  /** Finishes the client. Build it once, and share it. */
  build(): RestClient {
    return new RestClient({ ...this.#settings, client: this.#settings.client ?? registerClient() });
  }

  #with(change: Partial<RestSettings>): this {
    this.#settings = { ...this.#settings, ...change };
    return this;
  }
}
