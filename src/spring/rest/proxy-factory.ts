import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { Optional } from "../../jdk/optional.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { isPublisher } from "../../reactor/core/publisher.ts";
import type { Mono } from "../../reactor/mono.ts";
import type { WebClient } from "../client/web-client.ts";
import type { BodyType } from "../http/body-type.ts";
import { HttpHeaders } from "../http/headers.ts";
import { HttpMethod } from "../http/method.ts";
import type { UriBuilder } from "../http/uri/builder.ts";
import type { URI } from "../http/uri/uri.ts";
import type {
  ClientOf,
  Content,
  ExchangeMethod,
  ExchangeParameter,
  HttpInterface,
  Returns,
} from "./http-exchange.ts";
import type { RestClient } from "./rest-client.ts";

/** One call of an interface's method, with its arguments in their places. */
interface RequestValues {
  method: HttpMethod;
  template: string;
  build(builder: UriBuilder): URI;
  headers: HttpHeaders;
  body?: unknown;
}

/** The client that does the work behind an HTTP interface. */
export interface HttpExchangeAdapter {
  /** @internal */
  exchange(request: RequestValues, returns: Returns): unknown;
}

/** Puts a `RestClient` behind an HTTP interface, whose methods then block. */
export const RestClientAdapter = {
  /** An adapter for this client. */
  create: (client: RestClient): HttpExchangeAdapter => ({
    exchange({ method, template, build, headers, body }, returns) {
      const request = client.method(method).uri(template, build).body(body);
      const response = request.headers((all) => all.putAll(headers)).retrieve();
      if (!("wrapper" in returns)) return response.body(returns);
      if (returns.wrapper === "entity") return response.toEntity(returns.inner);
      throw new UsageError("A method that returns a Mono or a Flux needs a WebClientAdapter.");
    },
  }),
};

/** Puts a `WebClient` behind an HTTP interface. A method that returns a plain value blocks. */
export const WebClientAdapter = {
  /** An adapter for this client. */
  create: (client: WebClient): HttpExchangeAdapter => ({
    exchange({ method, template, build, headers, body }, returns) {
      const request = client.method(method).uri(template, build);
      if (isPublisher(body)) request.body(body, Object);
      else if (body !== undefined) request.bodyValue(body);
      const response = request.headers((all) => all.putAll(headers)).retrieve();
      const monoOf = (content: Content): Mono<unknown> =>
        "wrapper" in content ? response.toEntity(content.inner) : response.bodyToMono(content);
      if (!("wrapper" in returns) || returns.wrapper === "entity") return monoOf(returns).block();
      return returns.wrapper === "mono"
        ? monoOf(returns.inner)
        : response.bodyToFlux(returns.inner as BodyType);
    },
  }),
};

/**
 * Makes clients from HTTP interfaces.
 * @example HttpServiceProxyFactory.builderFor(WebClientAdapter.create(client)).build().createClient(Ratings)
 */
export class HttpServiceProxyFactory {
  readonly #adapter: HttpExchangeAdapter;

  /** @internal */
  constructor(adapter: HttpExchangeAdapter) {
    this.#adapter = adapter;
  }

  /** Begins a factory whose clients work through this adapter. */
  static builderFor(adapter: HttpExchangeAdapter): { build(): HttpServiceProxyFactory } {
    if (typeof adapter?.exchange !== "function")
      throw new UsageError(
        "builderFor needs RestClientAdapter.create(…) or WebClientAdapter.create(…).",
      );
    return { build: () => new this(adapter) };
  }

  /** A client with one method for each of the interface's. */
  createClient<Methods>(service: HttpInterface<Methods>): ClientOf<Methods> {
    const methods = Object.entries(service.methods as Record<string, ExchangeMethod>);
    const calls = methods.map(([name, method]) => [
      name,
      (...args: unknown[]) =>
        this.#adapter.exchange(requestValues(service.url, method, args), method.returns),
    ]);
    return Object.fromEntries(calls);
  }
}

const LABELS = { path: "path variable", query: "request parameter", header: "request header" };

function requestValues(prefix: string, exchange: ExchangeMethod, args: unknown[]): RequestValues {
  const headers = new HttpHeaders();
  const variables = new Map<string, string>();
  const query: [name: string, variable: string][] = [];
  let body: unknown;
  if (exchange.accept?.length) headers.set("Accept", exchange.accept.join(", "));
  if (exchange.contentType) headers.set("Content-Type", exchange.contentType);

  exchange.parameters.forEach((parameter, index) => {
    const value = valueOf(parameter, args[index]);
    if (value === null) return;
    if (parameter.place === "body") return void (body = value);
    for (const [name, text] of namedTexts(parameter.name, value)) {
      if (parameter.place === "header") headers.add(name, text);
      else if (parameter.place === "path") variables.set(name, text);
      else {
        // As a variable, the value is strictly encoded.
        variables.set(`query${query.length}`, text);
        query.push([name, `{query${query.length}}`]);
      }
    }
  });
  const build = (builder: UriBuilder): URI => {
    for (const [name, variable] of query) builder.queryParam(name, variable);
    return builder.build(variables);
  };
  const method = HttpMethod.valueOf(exchange.method);
  return { method, template: joined(prefix, exchange.url), build, headers, body };
}

function valueOf(
  { place, name, isRequired, fallback = null }: ExchangeParameter,
  argument: unknown,
): unknown {
  const value = (argument instanceof Optional ? argument.orElse(null) : argument) ?? fallback;
  if (value !== null || !isRequired) return value;
  throw new IllegalArgumentException(
    place === "body" ? "RequestBody is required" : `Missing ${LABELS[place]} value '${name}'`,
  );
}

/** A map gives its own names, and a list gives one name many values. */
function namedTexts(name: string, value: unknown): [name: string, text: string][] {
  if (value instanceof Map) return [...value].flatMap(([key, each]) => namedTexts(key, each));
  const values = Array.isArray(value) || value instanceof Set ? [...value] : [value];
  return values.map((each) => [name, stringOf(each)]);
}

function joined(prefix: string, url: string): string {
  const needsSlash = prefix !== "" && url !== "" && !prefix.endsWith("/") && !url.startsWith("/");
  return prefix + (needsSlash ? "/" : "") + url;
}
