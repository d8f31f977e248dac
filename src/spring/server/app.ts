import { UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import { world } from "../../simulation/world.ts";
import { MediaType } from "../http/media-type.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { PathPattern } from "./path-pattern.ts";
import type { Handler } from "./router.ts";
import { server } from "./server.ts";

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
  const { produces = [], consumes = [], status, elements, line = world().callSite() } = options;
  const conditions = { produces: listOf(produces), consumes: listOf(consumes) };
  const pattern = new PathPattern(path);
  server()
    .listen()
    .router.add({ method, pattern, handler, ...conditions, status, elements, line });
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
 * Your own application: a Spring MVC server at `http://localhost:8080`. Call it with `curl`.
 * A handler runs on one of Tomcat's 200 threads. If it returns a Mono or a Flux, Spring subscribes.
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
} = Object.freeze({
  get: mapping("GET"),
  post: mapping("POST"),
  put: mapping("PUT"),
  patch: mapping("PATCH"),
  delete: mapping("DELETE"),
});
