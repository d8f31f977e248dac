import type { Throwable, ThrowableClass } from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import { world } from "../../simulation/world.ts";
import { MediaType } from "../http/media-type.ts";
import type { HttpStatusCode } from "../http/status.ts";
import type { ExceptionHandler } from "./exception-handlers.ts";
import { PathPattern } from "./path-pattern.ts";
import type { Handler } from "./router.ts";
import { type Server, server } from "./server.ts";
import type { ServerRequest } from "./server-request.ts";
import type { ReactiveBeans, WebExceptionHandler, WebFilter } from "./webflux/beans.ts";
import type { RouterFunction } from "./webflux/router-functions.ts";

type MediaTypes = MediaType | string | readonly (MediaType | string)[];

/** What Java writes inside and beside a mapping annotation. */
export interface MappingOptions {
  /** The format of the response, such as `MediaType.TEXT_EVENT_STREAM`. By default `Accept` decides. */
  produces?: MediaTypes;
  /** The format that the request's body must have. */
  consumes?: MediaTypes;
  /** `@ResponseStatus`: the status of a normal response, in place of 200. */
  status?: HttpStatusCode;
  /** The type of a returned Flux's elements. Spring streams strings, and collects most others. */
  elements?: Type;
  /** @internal */
  line?: number;
  /** @internal */
  owner?: object;
}

/** Maps a path such as `/desk/{ward}` to the function that answers it. */
export interface Mapping {
  (path: string, handler: Handler): void;
  (path: string, options: MappingOptions, handler: Handler): void;
}

/** Adds an endpoint, and starts the server if it is the first. With no method it takes them all. */
export function addEndpoint(
  method: string | undefined,
  path: string,
  options: MappingOptions,
  handler: Handler,
): void {
  if (typeof handler !== "function") {
    throw new UsageError("An endpoint needs a function, as in app.get(path, (request) => …).");
  }
  const {
    produces = [],
    consumes = [],
    status,
    elements,
    owner,
    line = world().callSite(),
  } = options;
  const conditions = { produces: listOf(produces), consumes: listOf(consumes) };
  const pattern = new PathPattern(path);
  serving().router.add({ method, pattern, handler, ...conditions, status, elements, owner, line });
}

/** Where WebFlux's beans go. Spring MVC ignores them in silence, which would teach nothing. */
export function reactiveBeans(bean: string, line = world().callSite()): ReactiveBeans {
  const { kind, reactive } = serving();
  const text =
    `${bean} of WebFlux has no effect, since this application runs on Spring MVC. ` +
    "Switch the server to WebFlux, or set spring.main.web-application-type=reactive.";
  if (kind !== "webflux") world().recorder.log({ text, level: "warn", source: "framework", line });
  return reactive;
}

function serving(): Server {
  const started = server().listen();
  world().trace.server!.hasEndpoints = true;
  return started;
}

function listOf(types: MediaTypes): MediaType[] {
  return [types].flat().map((type) => MediaType.valueOf(type.toString()));
}

function mapping(method: string): Mapping {
  return (path: string, second: MappingOptions | Handler, third?: Handler) =>
    third
      ? addEndpoint(method, path, second as MappingOptions, third)
      : addEndpoint(method, path, {}, second as Handler);
}

/**
 * Your own application at `http://localhost:8080`. Call it with `curl`. It runs on Spring MVC,
 * where a handler has one of Tomcat's 200 threads, unless the server switch says otherwise.
 * If a handler returns a Mono or a Flux, Spring subscribes.
 * @example app.get("/hello/{name}", (request) => Mono.just(`Hello ${request.pathVariable("name")}`));
 */
export const app: {
  /** `@GetMapping` */
  readonly get: Mapping;
  /** `@PostMapping` */
  readonly post: Mapping;
  /** `@PutMapping` */
  readonly put: Mapping;
  /** `@PatchMapping` */
  readonly patch: Mapping;
  /** `@DeleteMapping` */
  readonly delete: Mapping;
  /**
   * `@ExceptionHandler` in a `@RestControllerAdvice`: answers every endpoint's errors of one class.
   * @example app.exceptionHandler(TimeoutException, () => ResponseEntity.status(504).body("Try later"));
   */
  exceptionHandler<E extends Throwable>(
    type: ThrowableClass<E>,
    handle: (error: E, request: ServerRequest) => unknown,
  ): void;
  /** A `RouterFunction` bean: functional endpoints, which only WebFlux serves. */
  routes(router: RouterFunction): void;
  /** A `WebFilter` bean: code around every request, which only WebFlux runs. */
  filter(filter: WebFilter): void;
  /** A `WebExceptionHandler` bean with its `@Order`, for WebFlux. Spring Boot's own is at -1, and takes every error. */
  webExceptionHandler(order: number, handle: WebExceptionHandler): void;
} = Object.freeze({
  get: mapping("GET"),
  post: mapping("POST"),
  put: mapping("PUT"),
  patch: mapping("PATCH"),
  delete: mapping("DELETE"),
  exceptionHandler: (
    type: ThrowableClass,
    handle: (error: never, request: ServerRequest) => unknown,
  ) =>
    server()
      .listen()
      .exceptionHandlers.add({ type, handle: handle as ExceptionHandler["handle"] }),
  routes: (router: RouterFunction) => void reactiveBeans("A RouterFunction").routers.push(router),
  filter: (filter: WebFilter) => void reactiveBeans("A WebFilter").filters.push(filter),
  webExceptionHandler: (order: number, handle: WebExceptionHandler) =>
    void reactiveBeans("A WebExceptionHandler").errorHandlers.push({ order, handle }),
});
