import { IOException, RuntimeException } from "../../jdk/exceptions.ts";
import type { Type, ValueOf } from "../../jdk/record.ts";
import { HttpHeaders } from "../http/headers.ts";
import { readJson } from "../http/json/reader.ts";
import { HttpStatus, type HttpStatusCode } from "../http/status.ts";

const PACKAGE = "org.springframework.web.client";

/** The parent of the exceptions of `RestClient` and `RestTemplate`. */
export class RestClientException extends RuntimeException {
  static override readonly className: string = `${PACKAGE}.RestClientException`;
}

/** No response came: the host is unknown, or the connection failed or timed out. See its cause. */
export class ResourceAccessException extends RestClientException {
  static override readonly className: string = `${PACKAGE}.ResourceAccessException`;
}

/** The response's `Content-Type` cannot be read as the type that was asked for. */
export class UnknownContentTypeException extends RestClientException {
  static override readonly className: string = `${PACKAGE}.UnknownContentTypeException`;
}

/** A connect or read timeout of `SimpleClientHttpRequestFactory` ran out. */
export class SocketTimeoutException extends IOException {
  static override readonly className: string = "java.net.SocketTimeoutException";
}

/** The connection of a `SimpleClientHttpRequestFactory` broke. */
export class SocketException extends IOException {
  static override readonly className: string = "java.net.SocketException";
}

/** The read timeout of `JdkClientHttpRequestFactory` ran out. */
export class HttpTimeoutException extends IOException {
  static override readonly className: string = "java.net.http.HttpTimeoutException";
}

/** What an exception keeps of the response that caused it. */
export interface ErrorResponse {
  status: HttpStatusCode;
  statusText: string;
  headers: HttpHeaders;
  body: string;
}

/** A response came with a status of 400 or more. Its message holds the body, and no URL. */
export class RestClientResponseException extends RestClientException {
  static override readonly className: string = `${PACKAGE}.RestClientResponseException`;
  readonly #response: ErrorResponse;

  constructor(status: HttpStatusCode, statusText?: string);
  /** @internal */
  constructor(response: ErrorResponse, message: string);
  constructor(given: HttpStatusCode | ErrorResponse, text?: string) {
    const isWhole = "body" in given;
    const statusText = text ?? (given instanceof HttpStatus ? given.name() : "");
    super(isWhole ? text : `${given.value()} ${statusText}`);
    this.#response = isWhole
      ? given
      : { status: given, statusText, headers: new HttpHeaders(), body: "" };
  }

  /** The response's status. */
  getStatusCode(): HttpStatusCode {
    return this.#response.status;
  }

  /** The words that came with the status, such as `Not Found`. */
  getStatusText(): string {
    return this.#response.statusText;
  }

  /** The response's headers. */
  getResponseHeaders(): HttpHeaders {
    return this.#response.headers;
  }

  /** The response's body. */
  getResponseBodyAsString(): string {
    return this.#response.body;
  }

  /** The response's body read as JSON, or null if it is empty. */
  getResponseBodyAs<T extends Type>(type: T): ValueOf<T> | null {
    const { body } = this.#response;
    if (body === "") return null;
    return (type === String ? body : readJson(body, type)) as ValueOf<T>;
  }
}

/** The parent of `HttpClientErrorException` and `HttpServerErrorException`. */
export class HttpStatusCodeException extends RestClientResponseException {
  static override readonly className: string = `${PACKAGE}.HttpStatusCodeException`;
}

/** An `HttpStatusCodeException` for one particular status. */
export interface OneStatusException extends HttpStatusCodeException {}

/** It has a type of its own, so that `instanceof` does not rule the parent class out. */
type Subclass = abstract new (...args: never[]) => OneStatusException;

const BY_CODE = new Map<number, typeof HttpStatusCodeException>();

function subclass(parent: typeof HttpStatusCodeException, code: number, name: string): Subclass {
  const type = class extends parent {
    static override readonly className: string = `${parent.className}$${name}`;
  };
  BY_CODE.set(code, type);
  return type;
}

/** A 4xx response. The common statuses have subclasses, such as `HttpClientErrorException.NotFound`. */
export class HttpClientErrorException extends HttpStatusCodeException {
  static override readonly className: string = `${PACKAGE}.HttpClientErrorException`;
  /** 400 */
  static readonly BadRequest: Subclass = subclass(this, 400, "BadRequest");
  /** 401 */
  static readonly Unauthorized: Subclass = subclass(this, 401, "Unauthorized");
  /** 403 */
  static readonly Forbidden: Subclass = subclass(this, 403, "Forbidden");
  /** 404 */
  static readonly NotFound: Subclass = subclass(this, 404, "NotFound");
  /** 405 */
  static readonly MethodNotAllowed: Subclass = subclass(this, 405, "MethodNotAllowed");
  /** 406 */
  static readonly NotAcceptable: Subclass = subclass(this, 406, "NotAcceptable");
  /** 409 */
  static readonly Conflict: Subclass = subclass(this, 409, "Conflict");
  /** 410 */
  static readonly Gone: Subclass = subclass(this, 410, "Gone");
  /** 412 */
  static readonly PreconditionFailed: Subclass = subclass(this, 412, "PreconditionFailed");
  /** 415 */
  static readonly UnsupportedMediaType: Subclass = subclass(this, 415, "UnsupportedMediaType");
  /** 422 */
  static readonly UnprocessableContent: Subclass = subclass(this, 422, "UnprocessableContent");
  /** 429 */
  static readonly TooManyRequests: Subclass = subclass(this, 429, "TooManyRequests");
}

/** A 5xx response. The common statuses have subclasses, such as `HttpServerErrorException.BadGateway`. */
export class HttpServerErrorException extends HttpStatusCodeException {
  static override readonly className: string = `${PACKAGE}.HttpServerErrorException`;
  /** 500 */
  static readonly InternalServerError: Subclass = subclass(this, 500, "InternalServerError");
  /** 501 */
  static readonly NotImplemented: Subclass = subclass(this, 501, "NotImplemented");
  /** 502 */
  static readonly BadGateway: Subclass = subclass(this, 502, "BadGateway");
  /** 503 */
  static readonly ServiceUnavailable: Subclass = subclass(this, 503, "ServiceUnavailable");
  /** 504 */
  static readonly GatewayTimeout: Subclass = subclass(this, 504, "GatewayTimeout");
}

/** @internal `where` is what `RestTemplate` adds to the message. */
export function exceptionFor(response: ErrorResponse, where = ""): RestClientResponseException {
  const { status, statusText, body } = response;
  const shown = body === "" ? "[no body]" : `"${body.replace(/[\n\r]/g, "<EOL>")}"`;
  const family = status.is4xxClientError() ? HttpClientErrorException : HttpServerErrorException;
  const type = BY_CODE.get(status.value()) ?? family;
  return new type(response, `${status.value()} ${statusText}${where}: ${shown}`);
}
