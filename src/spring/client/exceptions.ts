import { RuntimeException, type Throwable } from "../../jdk/exceptions.ts";
import type { Type, ValueOf } from "../../jdk/record.ts";
import { decodeJson } from "../http/codec/decoders.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { HttpMethod } from "../http/method.ts";
import { type HttpStatusCode, statusOf } from "../http/status.ts";
import { joinUri, type URI } from "../http/uri/uri.ts";

const PACKAGE = "org.springframework.web.reactive.function.client";

/** The request that a response answers. */
export interface HttpRequest {
  getMethod(): HttpMethod;
  getURI(): URI;
  getHeaders(): HttpHeaders;
}

export function viewOf({
  method,
  url,
  headers,
}: {
  method: HttpMethod;
  url: URI;
  headers: HttpHeaders;
}): HttpRequest {
  return { getMethod: () => method, getURI: () => url, getHeaders: () => headers };
}

/** The parent of WebClient's own exceptions. */
export class WebClientException extends RuntimeException {
  static override readonly className: string = `${PACKAGE}.WebClientException`;
}

/** No response came: the host is unknown, or the connection failed or timed out. See its cause. */
export class WebClientRequestException extends WebClientException {
  static override readonly className: string = `${PACKAGE}.WebClientRequestException`;

  readonly #request: [HttpMethod, URI, HttpHeaders];

  constructor(cause: Throwable, method: HttpMethod, uri: URI, headers: HttpHeaders) {
    super(cause.getMessage(), cause);
    this.#request = [method, uri, headers];
  }

  /** The request's verb. */
  getMethod(): HttpMethod {
    return this.#request[0];
  }

  /** The request's address. */
  getUri(): URI {
    return this.#request[1];
  }

  /** The request's headers. */
  getHeaders(): HttpHeaders {
    return this.#request[2];
  }
}

type ResponseArguments = [
  status: HttpStatusCode | number,
  statusText: string,
  headers?: HttpHeaders | null,
  body?: string | readonly number[] | null,
  charset?: unknown,
  request?: HttpRequest | null,
];

/** A `WebClientResponseException` for one particular status. */
export interface StatusException extends WebClientResponseException {}

/** It has a type of its own, so that `instanceof` does not rule the parent class out. */
type Subclass = new (...response: ResponseArguments) => StatusException;

/**
 * A response came with a status of 400 or more, or its body could not be read. The common statuses
 * have subclasses, such as `WebClientResponseException.NotFound`.
 */
export class WebClientResponseException extends WebClientException {
  static override readonly className: string = `${PACKAGE}.WebClientResponseException`;
  static readonly #byCode = new Map<number, Subclass>();

  /** 400 */
  static readonly BadRequest: Subclass = this.#subclass(400, "BadRequest");
  /** 401 */
  static readonly Unauthorized: Subclass = this.#subclass(401, "Unauthorized");
  /** 403 */
  static readonly Forbidden: Subclass = this.#subclass(403, "Forbidden");
  /** 404 */
  static readonly NotFound: Subclass = this.#subclass(404, "NotFound");
  /** 405 */
  static readonly MethodNotAllowed: Subclass = this.#subclass(405, "MethodNotAllowed");
  /** 406 */
  static readonly NotAcceptable: Subclass = this.#subclass(406, "NotAcceptable");
  /** 409 */
  static readonly Conflict: Subclass = this.#subclass(409, "Conflict");
  /** 410 */
  static readonly Gone: Subclass = this.#subclass(410, "Gone");
  /** 415 */
  static readonly UnsupportedMediaType: Subclass = this.#subclass(415, "UnsupportedMediaType");
  /** 422 */
  static readonly UnprocessableContent: Subclass = this.#subclass(422, "UnprocessableContent");
  /** 429 */
  static readonly TooManyRequests: Subclass = this.#subclass(429, "TooManyRequests");
  /** 500 */
  static readonly InternalServerError: Subclass = this.#subclass(500, "InternalServerError");
  /** 501 */
  static readonly NotImplemented: Subclass = this.#subclass(501, "NotImplemented");
  /** 502 */
  static readonly BadGateway: Subclass = this.#subclass(502, "BadGateway");
  /** 503 */
  static readonly ServiceUnavailable: Subclass = this.#subclass(503, "ServiceUnavailable");
  /** 504 */
  static readonly GatewayTimeout: Subclass = this.#subclass(504, "GatewayTimeout");

  readonly #status: HttpStatusCode;
  readonly #statusText: string;
  readonly #headers: HttpHeaders;
  readonly #body: string;
  readonly #request: HttpRequest | null;

  constructor(...response: ResponseArguments);
  constructor(message: string, ...response: ResponseArguments);
  constructor(...args: unknown[]) {
    const message = typeof args[0] === "string" ? (args.shift() as string) : undefined;
    const [code, statusText, headers, body, , request] = args as ResponseArguments;
    const status = statusOf(code);
    super(
      message ?? `${status.value()} ${statusText}${request ? ` from ${describe(request)}` : ""}`,
    );
    this.#status = status;
    this.#statusText = statusText;
    this.#headers = headers ?? new HttpHeaders();
    this.#body =
      typeof body === "string" ? body : new TextDecoder().decode(Uint8Array.from(body ?? []));
    this.#request = request ?? null;
  }

  /** Makes the subclass that goes with a status. */
  static create(...response: ResponseArguments): WebClientResponseException {
    const subclass = WebClientResponseException.#byCode.get(statusOf(response[0]).value());
    return new (subclass ?? WebClientResponseException)(...response);
  }

  static #subclass(code: number, name: string): Subclass {
    const className = `${this.className}$${name}`;
    const subclass = class extends this {
      static override readonly className: string = className;
    };
    this.#byCode.set(code, subclass);
    return subclass;
  }

  /** The response's status. */
  getStatusCode(): HttpStatusCode {
    return this.#status;
  }

  /** The words for the status, such as `Not Found`. */
  getStatusText(): string {
    return this.#statusText;
  }

  /** The response's headers. */
  getHeaders(): HttpHeaders {
    return this.#headers;
  }

  /** The response's body, which the message leaves out. */
  getResponseBodyAsString(): string {
    return this.#body;
  }

  /** The response's body read as JSON, or null if it is empty. */
  getResponseBodyAs<T extends Type>(type: T): ValueOf<T> | null {
    if (this.#body === "") return null;
    return type === String ? (this.#body as ValueOf<T>) : decodeJson(this.#body, type);
  }

  /** The request that was answered, or null. */
  getRequest(): HttpRequest | null {
    return this.#request;
  }

  override getMessage(): string {
    const cause = this.getCause();
    const hint =
      cause && !this.#status.isError() ? `, but response failed with cause: ${cause}` : "";
    return super.getMessage() + hint;
  }

  override initCause(cause: Throwable | null): this {
    super.initCause(cause);
    this.message = this.getMessage();
    return this;
  }
}

/** A response came with an error status that has no name. */
export class UnknownHttpStatusCodeException extends WebClientResponseException {
  static override readonly className: string = `${PACKAGE}.UnknownHttpStatusCodeException`;
}

/** The query is left out, since it may hold secrets. */
function describe(request: HttpRequest): string {
  const { scheme, host, port, path } = request.getURI().parts;
  return `${request.getMethod()} ${joinUri({ scheme, host, port, path })}`;
}
