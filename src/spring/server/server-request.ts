import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { Optional } from "../../jdk/optional.ts";
import { listOf, type Type, type ValueOf } from "../../jdk/record.ts";
import { Flux } from "../../reactor/flux.ts";
import { libraryFlux, libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import type { WireRequest } from "../../simulation/network.ts";
import { type BodyOf, type BodyType, requireType } from "../http/body-type.ts";
import { HttpHeaders } from "../http/headers.ts";
import { JacksonException } from "../http/json/exceptions.ts";
import { readJson } from "../http/json/reader.ts";
import { nameOf } from "../http/json/types.ts";
import { isJson, MediaType } from "../http/media-type.ts";
import { MessageHeaders } from "../http/message-headers.ts";
import { HttpMethod } from "../http/method.ts";
import { LinkedMultiValueMap } from "../http/multi-value-map.ts";
import { URI } from "../http/uri/uri.ts";
import { convert } from "./conversion.ts";
import { isReactive, rejections } from "./rejections.ts";
import type { ServerWebExchange } from "./webflux/web-exchange.ts";

/**
 * A request to one of your endpoints. Its methods do the work of Java's parameter annotations, and
 * answer 400 in the same cases.
 */
export class ServerRequest {
  /** @internal Set once a route has matched. */
  variables = new Map<string, string>();
  /** @internal Set by a WebFlux server. */
  exchange?: ServerWebExchange;
  readonly #wire: WireRequest;
  readonly #uri: URI;
  readonly #headers: HttpHeaders;

  /** @internal */
  constructor(wire: WireRequest) {
    this.#wire = wire;
    this.#uri = URI.create(`http://${wire.authority}${wire.target}`);
    this.#headers = HttpHeaders.of(wire.headers).freeze();
  }

  /** `@PathVariable`: the part of the path that stands at `{name}`, as text or as another type. */
  pathVariable<T extends Type = StringConstructor>(name: string, type?: T): ValueOf<T> {
    const value = this.variables.get(name);
    if (value === undefined)
      throw new IllegalArgumentException(`No path variable with name "${name}" available`);
    return convert(name, [value], type ?? String) as ValueOf<T>;
  }

  /** `@RequestParam`: a query parameter. It is required unless it has a default, which may be null. */
  requestParam<T extends Type = StringConstructor>(
    name: string,
    type?: T,
    fallback?: ValueOf<T> | null,
  ): ValueOf<T> {
    const values = this.queryParams().get(name) ?? [];
    const value = argumentOf(name, values, type ?? String, fallback);
    if (value === undefined) throw rejections().missing("parameter", name, simpleNameOf(type));
    return value as ValueOf<T>;
  }

  /** `@RequestHeader`: a header. It is required unless it has a default, which may be null. */
  requestHeader<T extends Type = StringConstructor>(
    name: string,
    type?: T,
    fallback?: ValueOf<T> | null,
  ): ValueOf<T> {
    const value = argumentOf(name, this.#headers.getOrEmpty(name), type ?? String, fallback);
    if (value === undefined) throw rejections().missing("header", name, simpleNameOf(type));
    return value as ValueOf<T>;
  }

  /** `@RequestBody`: the body, read as JSON unless the type is `String`. */
  body<T extends BodyType>(type: T, isRequired = true): BodyOf<T> {
    const value = this.#wire.body ? this.#decode(this.#wire.body, type as Type) : null;
    if (value === null && isRequired) throw rejections().noBody();
    return value as BodyOf<T>;
  }

  /** The body as a Mono, which is empty if there is none. A body that cannot be read is a 400. */
  bodyToMono<T extends BodyType>(type: T): Mono<BodyOf<T>> {
    requireType(type);
    return libraryMono("bodyToMono", () => Mono.fromSupplier(() => this.body(type, false)));
  }

  /** The elements of a JSON array, or the lines of NDJSON. */
  bodyToFlux<T extends BodyType>(type: T): Flux<BodyOf<T>> {
    requireType(type);
    const elements = () => this.#elements(type as Type) as BodyOf<T>[];
    return libraryFlux("bodyToFlux", () => Flux.defer(() => Flux.fromIterable(elements())));
  }

  /** The first value of a query parameter, if there is one. */
  queryParam(name: string): Optional<string> {
    return Optional.ofNullable(this.queryParams().getFirst(name));
  }

  /** All the query parameters. Spring MVC adds the fields of a form, and WebFlux does not. */
  queryParams(): LinkedMultiValueMap {
    const isForm =
      !isReactive() &&
      MediaType.APPLICATION_FORM_URLENCODED.includes(this.#headers.getContentType());
    const query = `${this.#uri.getRawQuery() ?? ""}&${isForm ? (this.#wire.body ?? "") : ""}`;
    const params = new LinkedMultiValueMap();
    for (const [name, value] of new URLSearchParams(query)) params.add(name, value);
    return params;
  }

  /** All the path variables, by name. */
  pathVariables(): Map<string, string> {
    return this.variables;
  }

  /** The verb. */
  method(): HttpMethod {
    return HttpMethod.valueOf(this.#wire.method);
  }

  /** The whole address. */
  uri(): URI {
    return this.#uri;
  }

  /** The path, as it was sent. */
  path(): string {
    return this.#uri.getRawPath();
  }

  /** The headers. */
  headers(): MessageHeaders {
    return new MessageHeaders(this.#headers);
  }

  #elements(type: Type): unknown[] {
    const text = this.#wire.body ?? "";
    const isLines =
      type === String || MediaType.APPLICATION_NDJSON.includes(this.#headers.getContentType());
    const parts = (isLines ? text.split(/\r?\n/) : [text]).filter((part) => part !== "");
    return parts.flatMap((part) =>
      this.#decode(part, !isLines && /^\s*\[/.test(part) ? listOf(type) : type),
    );
  }

  #decode(text: string, type: Type): unknown {
    if (type === String) return text;
    const contentType = this.#headers.getContentType() ?? MediaType.APPLICATION_OCTET_STREAM;
    if (!isJson(contentType)) throw rejections().unsupportedType(contentType);
    try {
      return readJson(text, type);
    } catch (thrown) {
      if (!(thrown instanceof JacksonException)) throw thrown;
      throw rejections().unreadable(thrown);
    }
  }
}

/** A default stands in for a value that is empty, as well as for one that is missing. */
function argumentOf(name: string, values: string[], type: Type, fallback: unknown): unknown {
  const isEmpty = values.join() === "";
  if (values.length === 0 || (isEmpty && fallback !== undefined && fallback !== null))
    return fallback;
  return convert(name, values, type) ?? fallback;
}

function simpleNameOf(type: Type = String): string {
  return nameOf(type).replace(/<.*/, "").replace(/.*\./, "");
}
