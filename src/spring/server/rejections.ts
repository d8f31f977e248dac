/* The two servers turn the same bad requests away, each with exceptions of its own. */
import type { Throwable } from "../../jdk/exceptions.ts";
import { world } from "../../simulation/world.ts";
import type { MediaType } from "../http/media-type.ts";
import {
  HttpMediaTypeNotAcceptableException,
  HttpMediaTypeNotSupportedException,
  HttpMessageNotReadableException,
  HttpRequestMethodNotSupportedException,
  MethodArgumentTypeMismatchException,
  MissingRequestHeaderException,
  MissingServletRequestParameterException,
  NoResource,
  ResponseStatusException,
  ServerWebInputException,
} from "./exceptions.ts";
import type { ServerRequest } from "./server-request.ts";

interface Rejections {
  missing(kind: "parameter" | "header", name: string, typeName: string): Throwable;
  typeMismatch(message: string, cause?: Throwable): Throwable;
  noBody(): Throwable;
  unreadable(cause: Throwable): Throwable;
  noResource(request: ServerRequest): Throwable;
  wrongMethod(method: string, allowed: string): Throwable;
  notAcceptable(): Throwable;
  unsupportedType(type: MediaType): Throwable;
}

const SERVLET: Rejections = {
  missing(kind, name, typeName) {
    const type =
      kind === "header" ? MissingRequestHeaderException : MissingServletRequestParameterException;
    return new type(
      `Required request ${kind} '${name}' for method parameter type ${typeName} is not present`,
    );
  },
  typeMismatch: (message, cause) => new MethodArgumentTypeMismatchException(message, cause),
  noBody: () => new HttpMessageNotReadableException("Required request body is missing"),
  unreadable: (cause) =>
    new HttpMessageNotReadableException(`JSON parse error: ${cause.getMessage()}`, cause),
  noResource: (request) => new NoResource(`No static resource ${request.path().slice(1)}.`),
  wrongMethod: (method, allowed) =>
    Object.assign(
      new HttpRequestMethodNotSupportedException(`Request method '${method}' is not supported`),
      { headers: [["Allow", allowed]] },
    ),
  notAcceptable: () => new HttpMediaTypeNotAcceptableException("No acceptable representation"),
  unsupportedType: (type) =>
    new HttpMediaTypeNotSupportedException(`Content-Type '${type}' is not supported`),
};

function statusException(name: string): typeof ResponseStatusException {
  return class extends ResponseStatusException {
    static override readonly className: string = `org.springframework.web.${name}`;
  };
}

class MissingRequestValue extends ServerWebInputException {
  static override readonly className: string =
    "org.springframework.web.server.MissingRequestValueException";
}

const NoReactiveResource = statusException("reactive.resource.NoResourceFoundException");
const MethodNotAllowed = statusException("server.MethodNotAllowedException");
const NotAcceptable = statusException("server.NotAcceptableStatusException");
const UnsupportedMediaType = statusException("server.UnsupportedMediaTypeStatusException");

const REACTIVE: Rejections = {
  missing: (kind, name) =>
    new MissingRequestValue(
      `Required ${kind === "header" ? kind : "query parameter"} '${name}' is not present.`,
    ),
  typeMismatch: (_, cause) => new ServerWebInputException("Type mismatch.", cause),
  noBody: () => new ServerWebInputException("No request body"),
  unreadable: (cause) => new ServerWebInputException("Failed to read HTTP message", cause),
  noResource: (request) =>
    new NoReactiveResource(
      404,
      `No static resource ${request.path().slice(1)} for request '${request.uri()}'.`,
    ),
  wrongMethod: (method) =>
    new MethodNotAllowed(405, `Request method '${method}' is not supported.`),
  notAcceptable: () => new NotAcceptable(406, "Could not find acceptable representation"),
  unsupportedType: (type) => new UnsupportedMediaType(415, `Content type '${type}' not supported`),
};

/** Whether the program's server is WebFlux. */
export function isReactive(): boolean {
  return world().trace.server?.kind === "webflux";
}

export function rejections(): Rejections {
  return isReactive() ? REACTIVE : SERVLET;
}
