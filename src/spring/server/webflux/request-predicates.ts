import { MediaType } from "../../http/media-type.ts";
import { acceptedBy } from "../negotiation.ts";
import { PathPattern } from "../path-pattern.ts";
import type { ServerRequest } from "../server-request.ts";

/** Gives the path that matched, "" if it has none, or false. `prefix` is the path of the routes around it. */
type Test = (request: ServerRequest, prefix: string) => string | false;

/** A condition on a request, which decides whether a functional endpoint takes it. */
export class RequestPredicate {
  /** @internal */
  readonly test: Test;
  /** @internal Its path, under which `nest` puts the inner routes. */
  readonly path: string;
  /** @internal What it asks for beside that path. */
  readonly rest: Test;

  /** @internal */
  constructor(test: Test, path = "", rest = test) {
    this.test = test;
    this.path = path;
    this.rest = rest;
  }

  /** Both must hold. */
  and(other: RequestPredicate): RequestPredicate {
    return new RequestPredicate(
      both(this.test, other.test),
      this.path + other.path,
      both(this.rest, other.rest),
    );
  }

  /** Either must hold. */
  or(other: RequestPredicate): RequestPredicate {
    return new RequestPredicate((request, prefix) => {
      const first = this.test(request, prefix);
      return first === false ? other.test(request, prefix) : first;
    });
  }

  /** It must not hold. */
  negate(): RequestPredicate {
    return new RequestPredicate((request, prefix) => this.test(request, prefix) === false && "");
  }
}

function both(first: Test, second: Test): Test {
  return (request, prefix) => {
    const one = first(request, prefix);
    const other = one !== false && second(request, prefix);
    return other === false ? false : other || one;
  };
}

function when(holds: (request: ServerRequest) => boolean): RequestPredicate {
  return new RequestPredicate((request) => holds(request) && "");
}

function path(pattern: string): RequestPredicate {
  const own = pattern === "" || pattern.startsWith("/") ? pattern : `/${pattern}`;
  const patterns = new Map<string, PathPattern>();
  const test: Test = (request, prefix) => {
    if (!patterns.has(prefix)) patterns.set(prefix, new PathPattern(prefix + own));
    const variables = patterns.get(prefix)!.match(request.path());
    if (variables) request.variables = variables;
    return variables ? prefix + own : false;
  };
  return new RequestPredicate(test, own, () => "");
}

function verb(method: string): (pattern: string) => RequestPredicate {
  return (pattern) => when((request) => request.method().name() === method).and(path(pattern));
}

/** The usual conditions of functional endpoints. */
export const RequestPredicates = {
  /** A GET of this path, such as `/films/{id}`. */
  GET: verb("GET"),
  /** A POST to this path. */
  POST: verb("POST"),
  /** A PUT to this path. */
  PUT: verb("PUT"),
  /** A PATCH of this path. */
  PATCH: verb("PATCH"),
  /** A DELETE of this path. */
  DELETE: verb("DELETE"),
  /** Any request for this path. */
  path: (pattern: string): RequestPredicate => path(pattern),
  /** Every request. */
  all: (): RequestPredicate => when(() => true),
  /** The caller accepts one of these formats. */
  accept: (...types: MediaType[]): RequestPredicate =>
    when((request) =>
      acceptedBy(request).some((one) => types.some((type) => type.isCompatibleWith(one))),
    ),
  /** The body has one of these formats. */
  contentType: (...types: MediaType[]): RequestPredicate =>
    when((request) => {
      const sent = request.headers().contentType().orElse(MediaType.APPLICATION_OCTET_STREAM);
      return types.some((type) => type.includes(sent));
    }),
  /** A query parameter has this value, or passes this test. */
  queryParam: (name: string, wanted: string | ((value: string) => boolean)): RequestPredicate =>
    when((request) => {
      const value = request.queryParams().getFirst(name);
      return value !== null && (typeof wanted === "string" ? value === wanted : wanted(value));
    }),
};
