import type { Duration } from "../../jdk/duration.ts";
import { Optional } from "../../jdk/optional.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Type } from "../../jdk/record.ts";
import { isPublisher, type Publisher } from "../../reactor/core/publisher.ts";
import { HttpHeaders } from "../http/headers.ts";
import type { HttpMethod } from "../http/method.ts";
import { LinkedMultiValueMap } from "../http/multi-value-map.ts";
import type { URI } from "../http/uri/uri.ts";
import { BodyInserter, BodyInserters } from "./body-inserters.ts";

export interface RequestParts {
  method: HttpMethod;
  url: URI;
  headers: HttpHeaders;
  cookies: LinkedMultiValueMap;
  attributes: Map<string, unknown>;
  body?: BodyInserter;
  responseTimeout?: Duration;
}

/** A request as a filter sees it. It cannot be changed: make another with `ClientRequest.from`. */
export class ClientRequest {
  /** @internal */
  readonly parts: RequestParts;

  /** @internal */
  constructor(parts: RequestParts) {
    this.parts = parts;
    this.parts.headers.freeze();
  }

  /** Begins a request. */
  static create(method: HttpMethod, url: URI): ClientRequestBuilder {
    return new ClientRequestBuilder(emptyRequest(method, url));
  }

  /** Begins a copy of a request. */
  static from(request: ClientRequest): ClientRequestBuilder {
    return new ClientRequestBuilder(copyOf(request.parts));
  }

  /** The verb. */
  method(): HttpMethod {
    return this.parts.method;
  }

  /** The whole address. */
  url(): URI {
    return this.parts.url;
  }

  /** The headers. They cannot be changed. */
  headers(): HttpHeaders {
    return this.parts.headers;
  }

  /** The cookies. */
  cookies(): LinkedMultiValueMap {
    return this.parts.cookies;
  }

  /** A value that the caller attached for filters. It is not sent. */
  attribute(name: string): Optional<unknown> {
    return Optional.ofNullable(this.parts.attributes.get(name));
  }

  /** All the values that the caller attached. */
  attributes(): Map<string, unknown> {
    return this.parts.attributes;
  }
}

export function emptyRequest(method: HttpMethod, url: URI): RequestParts {
  const headers = new HttpHeaders();
  return { method, url, headers, cookies: new LinkedMultiValueMap(), attributes: new Map() };
}

function copyOf(parts: RequestParts): RequestParts {
  return {
    ...parts,
    headers: HttpHeaders.copyOf(parts.headers),
    cookies: new LinkedMultiValueMap(parts.cookies),
    attributes: new Map(parts.attributes),
  };
}

/** What every way of describing a request has in common. */
export abstract class RequestDraft {
  /** @internal */
  protected readonly parts: RequestParts;

  /** @internal */
  constructor(parts: RequestParts) {
    this.parts = parts;
  }

  /** Adds a header. */
  header(name: string, ...values: string[]): this {
    this.parts.headers.addAll(name, values);
    return this;
  }

  /** Lets a function change the headers, as in `(headers) => headers.setBearerAuth(token)`. */
  headers(change: (headers: HttpHeaders) => void): this {
    change(this.parts.headers);
    return this;
  }

  /** Adds a cookie. */
  cookie(name: string, ...values: string[]): this {
    this.parts.cookies.addAll(name, values);
    return this;
  }

  /** Lets a function change the cookies. */
  cookies(change: (cookies: LinkedMultiValueMap) => void): this {
    change(this.parts.cookies);
    return this;
  }

  /** Attaches a value for filters to read. It is not sent. */
  attribute(name: string, value: unknown): this {
    this.parts.attributes.set(name, value);
    return this;
  }

  /** Lets a function change the attached values. */
  attributes(change: (attributes: Map<string, unknown>) => void): this {
    change(this.parts.attributes);
    return this;
  }

  /** Takes the body from a Mono or a Flux, or from `BodyInserters`. For a plain value, see `bodyValue`. */
  body(source: Publisher<unknown>, type: Type): this;
  body(inserter: BodyInserter): this;
  body(source: Publisher<unknown> | BodyInserter, type?: Type): this {
    if (!(source instanceof BodyInserter) && !isPublisher(source)) {
      throw new UsageError("body() takes a Mono or a Flux. For a plain value, use bodyValue().");
    }
    this.parts.body =
      source instanceof BodyInserter ? source : BodyInserters.fromPublisher(source, type);
    return this;
  }
}

/** Sets the parts of a `ClientRequest`. */
export class ClientRequestBuilder extends RequestDraft {
  /** Changes the verb. */
  method(method: HttpMethod): this {
    this.parts.method = method;
    return this;
  }

  /** Changes the address. */
  url(url: URI): this {
    this.parts.url = url;
    return this;
  }

  /** Finishes the request. */
  build(): ClientRequest {
    return new ClientRequest(copyOf(this.parts));
  }
}
