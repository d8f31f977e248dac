import { HttpMethod } from "../http/method.ts";
import { RequestSpec } from "./request-spec.ts";
import { type ClientSettings, WebClientBuilder } from "./web-client-builder.ts";

/**
 * Spring's HTTP client that holds no thread while it waits. It cannot be changed, so one client can
 * serve every request.
 * @example
 * const cinego = WebClient.create("http://cinego.test");
 * cinego.get().uri("/ratings/{movie}", "silent-orbit").retrieve().bodyToMono(Rating);
 */
export class WebClient {
  readonly #settings: ClientSettings;

  /** @internal */
  constructor(settings: ClientSettings) {
    this.#settings = settings;
  }

  /** @internal The class that Java names `WebClient.Builder`. */
  static get Builder(): typeof WebClientBuilder {
    return WebClientBuilder;
  }

  /** A client with the default settings, and perhaps an address that its requests start from. */
  static create(baseUrl = ""): WebClient {
    return WebClient.builder().baseUrl(baseUrl).build();
  }

  /** Begins a client with default headers, filters, timeouts or larger buffers. */
  static builder(): WebClientBuilder {
    return new WebClientBuilder();
  }

  /** Begins a GET request. */
  get(): RequestSpec {
    return this.method(HttpMethod.GET);
  }

  /** Begins a HEAD request: a GET without the body. */
  head(): RequestSpec {
    return this.method(HttpMethod.HEAD);
  }

  /** Begins a POST request. Sending one twice may do its work twice. */
  post(): RequestSpec {
    return this.method(HttpMethod.POST);
  }

  /** Begins a PUT request. */
  put(): RequestSpec {
    return this.method(HttpMethod.PUT);
  }

  /** Begins a PATCH request. */
  patch(): RequestSpec {
    return this.method(HttpMethod.PATCH);
  }

  /** Begins a DELETE request. */
  delete(): RequestSpec {
    return this.method(HttpMethod.DELETE);
  }

  /** Begins an OPTIONS request. */
  options(): RequestSpec {
    return this.method(HttpMethod.OPTIONS);
  }

  /** Begins a request with any verb. */
  method(method: HttpMethod): RequestSpec {
    const request = new RequestSpec(method, this.#settings);
    for (const customize of this.#settings.customizers) customize(request);
    return request;
  }

  /** Begins another client from this one's settings. This one stays as it is. */
  mutate(): WebClientBuilder {
    return new WebClientBuilder(this.#settings);
  }
}
