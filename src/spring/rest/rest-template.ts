import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { type BodyOf, type BodyType, requireType } from "../http/body-type.ts";
import { HttpHeaders } from "../http/headers.ts";
import { Void } from "../http/json/types.ts";
import { HttpMethod } from "../http/method.ts";
import type { ResponseEntity } from "../http/response-entity.ts";
import { UriComponentsBuilder } from "../http/uri/builder.ts";
import { URI } from "../http/uri/uri.ts";
import { exceptionFor } from "./exceptions.ts";
import {
  type BlockingRequest,
  type Channel,
  type ClientHttpRequestInterceptor,
  describe,
  execute,
  registerClient,
} from "./execution.ts";
import {
  type ClientHttpRequestFactory,
  SimpleClientHttpRequestFactory,
} from "./request-factories.ts";
import type { ClientHttpResponse } from "./response.ts";

/** A request's headers and body, for `RestTemplate`. */
export class HttpEntity<T = unknown> {
  /** No headers and no body. */
  static readonly EMPTY: HttpEntity<never> = new HttpEntity<never>(new HttpHeaders().freeze());
  readonly #headers: HttpHeaders;
  readonly #body: T | null;

  constructor(headers: HttpHeaders);
  constructor(body: T | null, headers?: HttpHeaders | null);
  constructor(first: T | HttpHeaders | null, headers?: HttpHeaders | null) {
    this.#headers = first instanceof HttpHeaders ? first : (headers ?? new HttpHeaders());
    this.#body = first instanceof HttpHeaders ? null : first;
  }

  /** The headers. */
  getHeaders(): HttpHeaders {
    return this.#headers;
  }

  /** The body, or null. */
  getBody(): T | null {
    return this.#body;
  }
}

type Url = string | URI;
type Entity<T> = Promise<ResponseEntity<BodyOf<T>>>;

interface Sent {
  method: HttpMethod;
  url: Url;
  variables: unknown[];
  /** An `HttpEntity`, or only the body. */
  content?: unknown;
}

/**
 * Spring's oldest HTTP client, deprecated in favour of `RestClient`. Every call holds its thread,
 * so write `await`. Made with no argument, it waits for ever.
 * @example await new RestTemplate().getForObject("http://cinego.test/ratings/{movie}", Rating, "silent-orbit");
 */
export class RestTemplate {
  /** @internal What `RestTemplateBuilder.rootUri` sets. */
  rootUri = "";
  readonly #channel: Channel;

  constructor(factory: ClientHttpRequestFactory = new SimpleClientHttpRequestFactory()) {
    this.#channel = { factory, interceptors: [], client: registerClient() };
  }

  /** Sets the HTTP library underneath, which has the timeouts. */
  setRequestFactory(factory: ClientHttpRequestFactory): void {
    this.#channel.factory = factory;
  }

  /** The code around every request. Add to this list. */
  getInterceptors(): ClientHttpRequestInterceptor[] {
    return this.#channel.interceptors;
  }

  /** Replaces the code around every request. */
  setInterceptors(interceptors: ClientHttpRequestInterceptor[]): void {
    this.#channel.interceptors = [...interceptors];
  }

  /** A GET that gives the body, or null if it is empty. */
  getForObject<T extends BodyType>(url: Url, type: T, ...variables: unknown[]): Promise<BodyOf<T>> {
    return this.#forBody("getForObject", { method: HttpMethod.GET, url, variables }, type);
  }

  /** A GET that gives the status, the headers and the body. */
  getForEntity<T extends BodyType>(url: Url, type: T, ...variables: unknown[]): Entity<T> {
    return this.#forEntity("getForEntity", { method: HttpMethod.GET, url, variables }, type);
  }

  /** A POST that gives the body. `content` is a body, or an `HttpEntity`. */
  postForObject<T extends BodyType>(
    url: Url,
    content: unknown,
    type: T,
    ...variables: unknown[]
  ): Promise<BodyOf<T>> {
    return this.#forBody(
      "postForObject",
      { method: HttpMethod.POST, url, variables, content },
      type,
    );
  }

  /** A POST that gives the status, the headers and the body. */
  postForEntity<T extends BodyType>(
    url: Url,
    content: unknown,
    type: T,
    ...variables: unknown[]
  ): Entity<T> {
    return this.#forEntity(
      "postForEntity",
      { method: HttpMethod.POST, url, variables, content },
      type,
    );
  }

  /** A PUT whose response is not read. */
  put(url: Url, content: unknown, ...variables: unknown[]): Promise<void> {
    return this.#forBody("put", { method: HttpMethod.PUT, url, variables, content }, Void);
  }

  /** A DELETE whose response is not read. */
  delete(url: Url, ...variables: unknown[]): Promise<void> {
    return this.#forBody("delete", { method: HttpMethod.DELETE, url, variables }, Void);
  }

  /** A request with any verb, and with headers of your own. */
  exchange<T extends BodyType>(
    url: Url,
    method: HttpMethod,
    content: HttpEntity | null,
    type: T,
    ...variables: unknown[]
  ): Entity<T> {
    return this.#forEntity("exchange", { method, url, variables, content }, type);
  }

  #forBody<T extends BodyType>(call: string, sent: Sent, type: T): Promise<BodyOf<T>> {
    return this.#send(call, sent, type, (response) => response.bodyTo(type)!);
  }

  #forEntity<T extends BodyType>(call: string, sent: Sent, type: T): Entity<T> {
    return this.#send(call, sent, type, (response) => response.toEntity(type));
  }

  #send<R>(
    call: string,
    sent: Sent,
    type: BodyType,
    read: (response: ClientHttpResponse) => R,
  ): Promise<R> {
    requireType(type);
    const { method, content = null } = sent;
    const entity = content instanceof HttpEntity ? content : new HttpEntity(content);
    const headers = HttpHeaders.copyOf(entity.getHeaders());
    if (type !== String && type !== Void && !headers.containsHeader("Accept"))
      headers.set("Accept", "application/json, application/*+json");
    const request: BlockingRequest = {
      call: `RestTemplate.${call}()`,
      method,
      url: this.#expand(sent),
      headers,
      body: entity.getBody(),
    };
    const channel = this.#channel;
    function* steps(): Steps<R> {
      const response = yield* execute(request, channel);
      response.received.isForTemplate = true;
      if (!response.getStatusCode().isError()) return read(response);
      throw exceptionFor(response.received, ` on ${describe(request)}`);
    }
    return perform(steps()) as Promise<R>;
  }

  /** Unlike the newer clients, it encodes after filling in, so a `+` or a `/` in a value stays. */
  #expand({ url, variables }: Sent): URI {
    if (url instanceof URI) return url;
    const template = url.startsWith("/") ? this.rootUri + url : url;
    const uri = UriComponentsBuilder.fromUriString(template)
      .buildAndExpand(...variables)
      .encode()
      .toUri();
    if (!uri.getScheme()) throw new IllegalArgumentException("URI is not absolute");
    return uri;
  }
}
