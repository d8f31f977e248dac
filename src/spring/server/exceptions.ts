import { Exception, RuntimeException, type Throwable } from "../../jdk/exceptions.ts";
import { type HttpStatusCode, statusOf } from "../http/status.ts";

/** Throw or signal this from an endpoint to answer with a status of your choice, not a 500. */
export class ResponseStatusException extends RuntimeException {
  static override readonly className: string =
    "org.springframework.web.server.ResponseStatusException";

  readonly #status: HttpStatusCode;
  readonly #reason: string | null;

  constructor(status: HttpStatusCode | number, reason: string | null = null, cause?: Throwable) {
    super(`${statusOf(status)}${reason === null ? "" : ` "${reason}"`}`, cause);
    this.#status = statusOf(status);
    this.#reason = reason;
  }

  /** The status to answer with. */
  getStatusCode(): HttpStatusCode {
    return this.#status;
  }

  /** The reason, or null. Spring Boot leaves it out of the response. */
  getReason(): string | null {
    return this.#reason;
  }
}

/** An exception of Spring's own, which it answers with a fixed status and a warning in the log. */
export class Rejection extends Exception {
  readonly status: number = 400;
  headers: [string, string][] = [];
}

function rejection(status: number, name: string): typeof Rejection {
  return class extends Rejection {
    static override readonly className: string = `org.springframework.${name}`;
    override readonly status = status;
  };
}

export const MissingParameter = rejection(400, "web.bind.MissingServletRequestParameterException");
export const MissingHeader = rejection(400, "web.bind.MissingRequestHeaderException");
export const TypeMismatch = rejection(
  400,
  "web.method.annotation.MethodArgumentTypeMismatchException",
);
export const NotReadable = rejection(400, "http.converter.HttpMessageNotReadableException");
export const NoResource = rejection(404, "web.servlet.resource.NoResourceFoundException");
export const MethodNotSupported = rejection(405, "web.HttpRequestMethodNotSupportedException");
export const NotAcceptable = rejection(406, "web.HttpMediaTypeNotAcceptableException");
export const MediaTypeNotSupported = rejection(415, "web.HttpMediaTypeNotSupportedException");
export const NotWritable = rejection(500, "http.converter.HttpMessageNotWritableException");
export const AsyncTimeout = rejection(
  503,
  "web.context.request.async.AsyncRequestTimeoutException",
);
