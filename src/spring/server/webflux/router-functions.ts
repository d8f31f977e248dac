import {
  IllegalStateException,
  type Throwable,
  type ThrowableClass,
} from "../../../jdk/exceptions.ts";
import { UsageError } from "../../../jdk/program-errors.ts";
import type { Returned } from "../../../reactor/callbacks.ts";
import { asLibrary } from "../../../reactor/core/publisher.ts";
import type { Mono } from "../../../reactor/mono.ts";
import { world } from "../../../simulation/world.ts";
import { asFunction, askProgram, fromProgram } from "../../client/program-callbacks.ts";
import { PathPattern } from "../path-pattern.ts";
import type { Route } from "../router.ts";
import type { ServerRequest } from "../server-request.ts";
import { RequestPredicate, RequestPredicates } from "./request-predicates.ts";
import { ServerResponse } from "./server-response.ts";

/** A functional endpoint's code. */
export type HandlerFunction = (request: ServerRequest) => Returned<Mono<ServerResponse>>;

/** Code around a router's handlers. `next.handle(request)` goes on to the handler. */
export type HandlerFilterFunction = (
  request: ServerRequest,
  next: { handle(request: ServerRequest): Mono<ServerResponse> },
) => Returned<Mono<ServerResponse>>;

interface Found {
  path: string;
  line?: number;
  handle(request: ServerRequest): Mono<ServerResponse>;
}

type Find = (request: ServerRequest, prefix: string) => Found | undefined;

/** Functional endpoints. Unlike a controller's, they are tried in order, and the first that fits wins. */
export class RouterFunction {
  /** @internal */
  readonly find: Find;

  /** @internal */
  constructor(find: Find) {
    this.find = find;
  }

  /** These routes, and then the other's. */
  and(other: RouterFunction): RouterFunction {
    return new RouterFunction(
      (request, prefix) => this.find(request, prefix) ?? other.find(request, prefix),
    );
  }

  /** These routes, and then one more. */
  andRoute(predicate: RequestPredicate, handler: HandlerFunction): RouterFunction {
    return this.and(routeTo(predicate, handler));
  }

  /** Puts code around every handler of these routes. */
  filter(filter: HandlerFilterFunction): RouterFunction {
    return new RouterFunction((request, prefix) => {
      const found = this.find(request, prefix);
      const handle = (given: ServerRequest) =>
        deferred("a router's filter", () => asFunction(filter, "filter")(given, found!));
      return found && { ...found, handle };
    });
  }

  /** @internal */
  route(request: ServerRequest): Route | undefined {
    const found = this.find(request, "");
    if (!found) return undefined;
    const handler = () => asLibrary(() => found.handle(request).map(entityOf));
    const mapping = { method: request.method().name(), pattern: new PathPattern(found.path) };
    return {
      ...mapping,
      handler,
      produces: [],
      consumes: [],
      isFunctional: true,
      line: found.line,
    };
  }
}

function entityOf(response: unknown): unknown {
  if (response instanceof ServerResponse) return response.entity;
  throw new UsageError(
    "A functional endpoint must give a ServerResponse, as in ServerResponse.ok().bodyValue(value).",
  );
}

function deferred(
  receiver: string,
  call: () => Returned<Mono<ServerResponse>>,
): Mono<ServerResponse> {
  return asLibrary(() => fromProgram(receiver, call));
}

function routeTo(predicate: RequestPredicate, handler: HandlerFunction): RouterFunction {
  const line = world().callSite();
  const handle = (request: ServerRequest) =>
    deferred("a route", () => asFunction(handler, "handle")(request));
  return new RouterFunction((request, prefix) => {
    const path = predicate.test(request, prefix);
    return path === false ? undefined : { path: path || prefix, line, handle };
  });
}

/** Adds a route for a path and, if there is one, a further condition. */
export interface AddRoute {
  (path: string, handler: HandlerFunction): RouterBuilder;
  (path: string, predicate: RequestPredicate, handler: HandlerFunction): RouterBuilder;
  (handler: HandlerFunction): RouterBuilder;
}

/** Gathers functional endpoints. */
export class RouterBuilder {
  readonly #routes: RouterFunction[] = [];
  readonly #filters: HandlerFilterFunction[] = [];

  /** Adds a route for GET. */
  readonly GET: AddRoute = this.#adder("GET");
  /** Adds a route for POST. */
  readonly POST: AddRoute = this.#adder("POST");
  /** Adds a route for PUT. */
  readonly PUT: AddRoute = this.#adder("PUT");
  /** Adds a route for PATCH. */
  readonly PATCH: AddRoute = this.#adder("PATCH");
  /** Adds a route for DELETE. */
  readonly DELETE: AddRoute = this.#adder("DELETE");

  /** Adds a route for any condition. */
  route(predicate: RequestPredicate, handler: HandlerFunction): this {
    return this.add(routeTo(predicate, handler));
  }

  /** Adds routes that were made elsewhere. */
  add(router: RouterFunction): this {
    this.#routes.push(router);
    return this;
  }

  /** Adds routes whose paths all begin alike. */
  path(prefix: string, addRoutes: (builder: RouterBuilder) => unknown): this {
    return this.nest(RequestPredicates.path(prefix), addRoutes);
  }

  /** Adds routes that share a condition. */
  nest(predicate: RequestPredicate, addRoutes: (builder: RouterBuilder) => unknown): this {
    const inner = new RouterBuilder();
    // Java may give a supplier of the routes in place of a function that adds them.
    const supplied = addRoutes(inner);
    return this.add(
      RouterFunctions.nest(
        predicate,
        supplied instanceof RouterFunction ? supplied : inner.build(),
      ),
    );
  }

  /** Puts code around every handler of this builder, the first filter outermost. */
  filter(filter: HandlerFilterFunction): this {
    this.#filters.push(filter);
    return this;
  }

  /** Answers the errors of one class that this builder's handlers signal. */
  onError<E extends Throwable>(
    type: ThrowableClass<E>,
    answer: (error: E, request: ServerRequest) => Returned<Mono<ServerResponse>>,
  ): this {
    return this.filter((request, next) =>
      asLibrary(() =>
        next
          .handle(request)
          .onErrorResume(type, (error) => askProgram("onError", () => answer(error, request))),
      ),
    );
  }

  /** Finishes the routes. */
  build(): RouterFunction {
    if (this.#routes.length === 0)
      throw new IllegalStateException(
        "No routes registered. Register a route with GET(), POST(), etc.",
      );
    const all = this.#routes.reduce((earlier, later) => earlier.and(later));
    return this.#filters.reduceRight((inner, filter) => inner.filter(filter), all);
  }

  #adder(method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE"): AddRoute {
    return (...args: (string | RequestPredicate | HandlerFunction)[]) => {
      const handler = args.pop() as HandlerFunction;
      const onPath = RequestPredicates[method](
        args.find((arg) => typeof arg === "string") ?? "/**",
      );
      const further = args.find((arg) => arg instanceof RequestPredicate);
      return this.route(further ? onPath.and(further) : onPath, handler);
    };
  }
}

/** Makes functional endpoints: WebFlux's way to answer requests without annotations. */
export abstract class RouterFunctions {
  /**
   * Begins some routes or, given a condition and a handler, makes one.
   * @example app.routes(RouterFunctions.route().GET("/hello", () => ServerResponse.ok().bodyValue("Hi")).build());
   */
  static route(): RouterBuilder;
  static route(predicate: RequestPredicate, handler: HandlerFunction): RouterFunction;
  static route(
    predicate?: RequestPredicate,
    handler?: HandlerFunction,
  ): RouterBuilder | RouterFunction {
    return predicate ? routeTo(predicate, handler!) : new RouterBuilder();
  }

  /** Puts routes under a shared condition, such as the start of their paths. */
  static nest(predicate: RequestPredicate, router: RouterFunction): RouterFunction {
    return new RouterFunction((request, prefix) =>
      predicate.rest(request, prefix) === false
        ? undefined
        : router.find(request, prefix + predicate.path),
    );
  }
}
