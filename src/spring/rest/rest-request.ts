import { IllegalStateException } from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { perform, type Steps } from "../../jdk/steps.ts";
import { isPublisher } from "../../reactor/core/publisher.ts";
import { type HttpRequest, viewOf } from "../client/exceptions.ts";
import { type BodyOf, type BodyType, requireType } from "../http/body-type.ts";
import { HttpHeaders } from "../http/headers.ts";
import { Void } from "../http/json/types.ts";
import type { MediaType } from "../http/media-type.ts";
import type { HttpMethod } from "../http/method.ts";
import type { ResponseEntity } from "../http/response-entity.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { UriBuilder } from "../http/uri/builder.ts";
import { URI } from "../http/uri/uri.ts";
import { type BlockingRequest, execute } from "./execution.ts";
import type { ClientHttpResponse } from "./response.ts";
import type { RestSettings } from "./rest-client.ts";

/** Throws an exception for a response. If it returns, the body is read as a success. */
export type RestErrorHandler = (request: HttpRequest, response: ClientHttpResponse) => unknown;

export interface RestStatusHandler {
  matches: (status: HttpStatusCode) => boolean;
  handle: RestErrorHandler;
}

type Exchanger<R> = (request: HttpRequest, response: ClientHttpResponse) => R | Promise<R>;

/** Describes one request of a `RestClient`. It sends nothing: go on with `retrieve()`. */
export class RestRequestSpec {
  readonly #method: HttpMethod;
  readonly #settings: RestSettings;
  readonly #headers = new HttpHeaders();
  #url?: URI;
  #body?: unknown;

  /** @internal */
  constructor(method: HttpMethod, settings: RestSettings) {
    this.#method = method;
    this.#settings = settings;
  }

  /**
   * Sets the address, which is added to the client's base URL. The values of `{variables}` are
   * encoded for you.
   * @example uri("/ratings/{movie}", movie)
   */
  uri(template: string, build: (builder: UriBuilder) => URI): this;
  uri(template: string, ...variables: unknown[]): this;
  uri(build: (builder: UriBuilder) => URI): this;
  uri(uri: URI): this;
  uri(first: string | URI | ((builder: UriBuilder) => URI), ...rest: unknown[]): this {
    if (typeof first === "function") return this.uri("", first);
    const given = typeof first === "string" ? this.#expand(first, rest) : first;
    if (!(given instanceof URI)) throw new UsageError("uri() needs a text or a URI.");
    this.#url = given.getHost() ? given : this.#expand("", []).resolve(given);
    return this;
  }

  /** Adds a header. */
  header(name: string, ...values: string[]): this {
    return this.headers((headers) => headers.addAll(name, values));
  }

  /** Lets a function change the headers, as in `(headers) => headers.setBearerAuth(token)`. */
  headers(change: (headers: HttpHeaders) => void): this {
    change(this.#headers);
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

  /** Sets the body: a string as it is, anything else as JSON. */
  body(value: unknown): this {
    if (isPublisher(value))
      throw new UsageError("RestClient sends plain values. For a Mono or a Flux, use WebClient.");
    this.#body = value;
    return this;
  }

  /** Goes on to say how the response is read. By itself it sends nothing. */
  retrieve(): RestResponseSpec {
    return new RestResponseSpec(this, this.#settings.statusHandlers);
  }

  /** Sends the request, and hands you the response whatever its status. It blocks: write `await`. */
  exchange<R>(handle: Exchanger<R>): Promise<R> {
    return this.send("exchange", handle);
  }

  /** @internal `call` is the program's method that blocks. */
  send<R>(call: string, handle: Exchanger<R>): Promise<R> {
    const settings = this.#settings;
    const headers = HttpHeaders.copyOf(settings.headers);
    headers.putAll(this.#headers);
    const request: BlockingRequest = {
      call: `RestClient.${call}()`,
      method: this.#method,
      url: this.#url ?? this.#expand("", []),
      headers,
      body: this.#body,
    };
    function* steps(): Steps<R> {
      return yield handle(viewOf(request), yield* execute(request, settings));
    }
    return perform(steps()) as Promise<R>;
  }

  #expand(template: string, variables: unknown[]): URI {
    const builder = new UriBuilder(this.#settings.baseUrl, template, {});
    const [build] = variables;
    return typeof build === "function" ? build(builder) : builder.build(...variables);
  }
}

/** Says how a `RestClient`'s response is read. A status of 400 or more is thrown. */
export class RestResponseSpec {
  readonly #request: RestRequestSpec;
  readonly #own: RestStatusHandler[] = [];
  readonly #defaults: RestStatusHandler[];

  /** @internal */
  constructor(request: RestRequestSpec, defaults: RestStatusHandler[]) {
    this.#request = request;
    this.#defaults = defaults;
  }

  /**
   * Handles some statuses your own way. The first handler that matches is the only one to run.
   * @example onStatus((status) => status.value() === 404, () => { throw new NoSuchElementException(); })
   */
  onStatus(matches: (status: HttpStatusCode) => boolean, handle: RestErrorHandler): this {
    this.#own.push({ matches, handle });
    return this;
  }

  /** Sends the request and gives the body, or null if it is empty. It blocks: write `await`. */
  body<T extends BodyType>(type: T): Promise<BodyOf<T>> {
    requireType(type);
    return this.#read("body", (response) => response.bodyTo(type)!);
  }

  /** Like `body`, but an empty body is an `IllegalStateException`. */
  requiredBody<T extends BodyType>(type: T): Promise<BodyOf<T>> {
    requireType(type);
    return this.#read("requiredBody", (response) => {
      const body = response.bodyTo(type);
      if (body === null) throw new IllegalStateException("The body must not be null");
      return body;
    });
  }

  /** Sends the request and gives the status, the headers and the body. It blocks: write `await`. */
  toEntity<T extends BodyType>(type: T): Promise<ResponseEntity<BodyOf<T>>> {
    requireType(type);
    return this.#read("toEntity", (response) => response.toEntity(type));
  }

  /** Sends the request and gives the status and the headers. It blocks: write `await`. */
  toBodilessEntity(): Promise<ResponseEntity<void>> {
    return this.#read("toBodilessEntity", (response) => response.toEntity(Void));
  }

  #read<R>(call: string, read: (response: ClientHttpResponse) => R): Promise<R> {
    const handlers = [...this.#own, ...this.#defaults];
    function* steps(request: HttpRequest, response: ClientHttpResponse): Steps<R> {
      const status = response.getStatusCode();
      const handler = handlers.find(({ matches }) => matches(status));
      if (handler) yield handler.handle(request, response);
      else if (status.isError()) throw response.createException();
      return read(response);
    }
    return this.#request.send(call, (request, response) => perform(steps(request, response)));
  }
}
