import { IllegalStateException } from "../../jdk/exceptions.ts";
import type { Type } from "../../jdk/record.ts";
import { MediaType } from "../http/media-type.ts";
import { ResponseEntity } from "../http/response-entity.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { acceptedBy } from "./negotiation.ts";
import type { PathPattern } from "./path-pattern.ts";
import { rejections } from "./rejections.ts";
import type { ServerRequest } from "./server-request.ts";

/** An endpoint's code. It returns a value, a `ResponseEntity`, a Mono, a Flux, or nothing. */
export type Handler = (request: ServerRequest) => unknown;

export interface Route {
  /** Without one, it takes every method. */
  method?: string;
  pattern: PathPattern;
  handler: Handler;
  /** Empty where it has no such condition. */
  produces: MediaType[];
  consumes: MediaType[];
  status?: HttpStatusCode;
  /** The declared type of a returned Flux's elements, where the language knows it. */
  elements?: Type;
  /** A functional endpoint writes in its own format, whatever the request accepts. */
  isFunctional?: boolean;
  /** The controller, whose own exception handlers go before all others. */
  owner?: object;
  line?: number;
}

/** Finds the endpoint for a request, whichever server received it. */
export class Router {
  private readonly routes: Route[] = [];

  add(route: Route): void {
    if (this.routes.some((other) => conditionsOf(other) === conditionsOf(route))) {
      throw new IllegalStateException(`Ambiguous mapping. ${nameOf(route)} is already mapped.`);
    }
    this.routes.push(route);
    this.routes.sort(
      ({ pattern: a, method: first }, { pattern: b, method: second }) =>
        a.vagueness - b.vagueness ||
        b.text.length - a.text.length ||
        Number(!first) - Number(!second),
    );
  }

  /** Gives the request its path variables, or throws the exception that says why none fits. */
  route(request: ServerRequest): Route {
    const path = request.path();
    const onPath = this.routes.filter(({ pattern }) => pattern.match(path));
    if (onPath.length === 0) throw rejections().noResource(request);

    const method = request.method().name();
    const methods = [undefined, method, method === "HEAD" ? "GET" : method];
    const allowed = onPath.filter((route) => methods.includes(route.method));
    if (allowed.length === 0 && method === "OPTIONS") return optionsOf(onPath);
    if (allowed.length === 0)
      throw rejections().wrongMethod(
        method,
        [...new Set(onPath.map((route) => route.method))].join(", "),
      );

    const sent = request.headers().contentType().orElse(MediaType.APPLICATION_OCTET_STREAM);
    const readable = allowed.filter(({ consumes }) => fits(consumes, sent));
    if (readable.length === 0) throw rejections().unsupportedType(sent);

    for (const accepted of acceptedBy(request)) {
      const route = readable.find(({ produces }) => fits(produces, accepted));
      if (!route) continue;
      request.variables = route.pattern.match(path)!;
      return route;
    }
    throw rejections().notAcceptable();
  }
}

export function nameOf({ method = "ANY", pattern }: Route): string {
  return `${method} ${pattern.text}`;
}

/** The answer to an OPTIONS request that no endpoint takes. */
function optionsOf(routes: Route[]): Route {
  const methods = routes.flatMap(({ method }) => (method === "GET" ? [method, "HEAD"] : [method]));
  const allow = [...new Set([...methods, "OPTIONS"])].join();
  const handler = () => ResponseEntity.ok().header("Allow", allow).build();
  return { method: "OPTIONS", pattern: routes[0].pattern, handler, produces: [], consumes: [] };
}

function conditionsOf(route: Route): string {
  return `${nameOf(route)} ${route.produces} ${route.consumes}`;
}

function fits(condition: MediaType[], type: MediaType): boolean {
  return condition.length === 0 || condition.some((each) => each.isCompatibleWith(type));
}
