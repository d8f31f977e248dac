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

type ExceptionClass = new (message?: string, cause?: Throwable) => Exception;

/** An exception of Spring MVC's own, which it answers with a fixed status and a warning in the log. */
export interface Rejection extends Throwable {
  readonly rejectedWith: number;
  headers?: [string, string][];
}

export function isRejection(error: Throwable): error is Rejection {
  return "rejectedWith" in error;
}

function rejection(status: number, name: string, parent = Exception): ExceptionClass {
  return class extends parent {
    static override readonly className: string = `org.springframework.${name}`;
    readonly rejectedWith = status;
  };
}

/** Spring MVC's 400 for a required query parameter that is missing. */
export const MissingServletRequestParameterException: ExceptionClass = rejection(
  400,
  "web.bind.MissingServletRequestParameterException",
);
/** Spring MVC's 400 for a required header that is missing. */
export const MissingRequestHeaderException: ExceptionClass = rejection(
  400,
  "web.bind.MissingRequestHeaderException",
);
/** Spring MVC's 400 for a path variable or a parameter that is not of its type. */
export const MethodArgumentTypeMismatchException: ExceptionClass = rejection(
  400,
  "web.method.annotation.MethodArgumentTypeMismatchException",
  RuntimeException,
);
/** Spring MVC's 400 for a body that is missing, or is not the JSON that was wanted. */
export const HttpMessageNotReadableException: ExceptionClass = rejection(
  400,
  "http.converter.HttpMessageNotReadableException",
  RuntimeException,
);
/** Spring MVC's 405. */
export const HttpRequestMethodNotSupportedException: ExceptionClass = rejection(
  405,
  "web.HttpRequestMethodNotSupportedException",
);
/** Spring MVC's 406: the caller accepts no format that the endpoint can give. */
export const HttpMediaTypeNotAcceptableException: ExceptionClass = rejection(
  406,
  "web.HttpMediaTypeNotAcceptableException",
);
/** Spring MVC's 415: the body has a format that the endpoint cannot read. */
export const HttpMediaTypeNotSupportedException: ExceptionClass = rejection(
  415,
  "web.HttpMediaTypeNotSupportedException",
);
export const NoResource = rejection(404, "web.servlet.resource.NoResourceFoundException");
export const NotWritable = rejection(
  500,
  "http.converter.HttpMessageNotWritableException",
  RuntimeException,
);
export const AsyncTimeout = rejection(
  503,
  "web.context.request.async.AsyncRequestTimeoutException",
  RuntimeException,
);

/** WebFlux's 400 for a request that cannot be read. */
export class ServerWebInputException extends ResponseStatusException {
  static override readonly className: string =
    "org.springframework.web.server.ServerWebInputException";

  constructor(reason: string, cause?: Throwable) {
    super(400, reason, cause);
  }
}

/** The status that an error asks for. `@ResponseStatus` on its class sets its `responseStatus`. */
export function statusAskedBy(
  error: Throwable & { responseStatus?: HttpStatusCode },
): HttpStatusCode | undefined {
  return error instanceof ResponseStatusException ? error.getStatusCode() : error.responseStatus;
}
