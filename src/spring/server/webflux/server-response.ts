import { IllegalArgumentException } from "../../../jdk/exceptions.ts";
import { notSimulated } from "../../../jdk/program-errors.ts";
import type { Type } from "../../../jdk/record.ts";
import { isPublisher, type Publisher } from "../../../reactor/core/publisher.ts";
import { libraryMono } from "../../../reactor/library.ts";
import { Mono } from "../../../reactor/mono.ts";
import { BodyInserter } from "../../client/body-inserters.ts";
import { HttpHeaders } from "../../http/headers.ts";
import type { MediaType } from "../../http/media-type.ts";
import { ResponseEntity } from "../../http/response-entity.ts";
import { type HttpStatusCode, statusOf } from "../../http/status.ts";
import type { URI } from "../../http/uri/uri.ts";

/**
 * What a functional endpoint answers with.
 * @example ServerResponse.ok().bodyValue("Hello");
 */
export class ServerResponse {
  /** @internal */
  readonly entity: ResponseEntity<unknown>;

  /** @internal */
  constructor(entity: ResponseEntity<unknown>) {
    this.entity = entity;
  }

  /** Begins a response with any status. */
  static status(status: HttpStatusCode | number): ServerResponseBuilder {
    return new ServerResponseBuilder(statusOf(status));
  }

  /** Begins a 200. */
  static ok(): ServerResponseBuilder {
    return ServerResponse.status(200);
  }

  /** Begins a 201, which says where the new resource is. */
  static created(location: URI): ServerResponseBuilder {
    return ServerResponse.status(201).headers((headers) => headers.setLocation(location));
  }

  /** Begins a 202. */
  static accepted(): ServerResponseBuilder {
    return ServerResponse.status(202);
  }

  /** Begins a 204. */
  static noContent(): ServerResponseBuilder {
    return ServerResponse.status(204);
  }

  /** Begins a 400. */
  static badRequest(): ServerResponseBuilder {
    return ServerResponse.status(400);
  }

  /** Begins a 404. */
  static notFound(): ServerResponseBuilder {
    return ServerResponse.status(404);
  }

  /** The status. */
  statusCode(): HttpStatusCode {
    return this.entity.getStatusCode();
  }

  /** The headers. */
  headers(): HttpHeaders {
    return this.entity.getHeaders();
  }

  toString(): string {
    return `ServerResponse ${this.statusCode()}`;
  }
}

/** A functional endpoint's response that has its status, and is waiting for headers and a body. */
export class ServerResponseBuilder {
  readonly #status: HttpStatusCode;
  readonly #headers = new HttpHeaders();

  /** @internal */
  constructor(status: HttpStatusCode) {
    this.#status = status;
  }

  /** Adds a header. */
  header(name: string, ...values: string[]): this {
    return this.headers((headers) => headers.addAll(name, values));
  }

  /** Lets a function change the headers. */
  headers(change: (headers: HttpHeaders) => void): this {
    change(this.#headers);
    return this;
  }

  /** Says which format the body has. A functional endpoint does not look at `Accept` by itself. */
  contentType(type: MediaType): this {
    return this.headers((headers) => headers.setContentType(type));
  }

  /** Finishes the response with one value: a string as it is, anything else as JSON. */
  bodyValue(value: unknown): Mono<ServerResponse> {
    if (!isPublisher(value)) return this.#finish("bodyValue", value);
    throw new IllegalArgumentException(
      "'body' should not be a reactive type. For reactive types use a variant with a " +
        "publisher/producer and the element type",
    );
  }

  /** Finishes the response with what a Mono or a Flux will give. An empty one still leaves this status. */
  body(source: Publisher<unknown>, _type: Type): Mono<ServerResponse> {
    const body = source instanceof BodyInserter ? source.source : source;
    if (isPublisher(body) || source instanceof BodyInserter) return this.#finish("body", body);
    throw notSimulated(
      "Spring MVC's ServerResponse, whose body() takes a plain value as bodyValue() does here,",
    );
  }

  /** Finishes the response with no body, perhaps once some work has completed. */
  build(work?: Publisher<void>): Mono<ServerResponse> {
    return this.#finish("build", work ?? null);
  }

  #finish(method: string, body: unknown): Mono<ServerResponse> {
    const response = new ServerResponse(new ResponseEntity(body, this.#headers, this.#status));
    return libraryMono(`ServerResponse.${method}`, () => Mono.just(response), `${this.#status}`);
  }
}
