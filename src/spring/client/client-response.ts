import { notSimulated } from "../../jdk/program-errors.ts";
import { Flux } from "../../reactor/flux.ts";
import { libraryFlux, libraryMono } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { type BodyOf, type BodyType, requireType } from "../http/body-type.ts";
import {
  type Decoding,
  decoderOfMany,
  decoderOfOne,
  DEFAULT_LIMIT,
} from "../http/codec/decoders.ts";
import { HttpHeaders } from "../http/headers.ts";
import { Void } from "../http/json/types.ts";
import { MessageHeaders } from "../http/message-headers.ts";
import { HttpMethod } from "../http/method.ts";
import { ResponseEntity } from "../http/response-entity.ts";
import { HttpStatus, type HttpStatusCode, statusOf } from "../http/status.ts";
import { URI } from "../http/uri/uri.ts";
import {
  type HttpRequest,
  UnknownHttpStatusCodeException,
  WebClientResponseException,
} from "./exceptions.ts";
import { ResponseBody } from "./response-body.ts";

export interface ResponseParts {
  status: HttpStatusCode;
  headers: HttpHeaders;
  body: ResponseBody;
  request: HttpRequest;
  /** The most bytes that a codec may hold. */
  limit: number;
}

/** A response whose status and headers have arrived. Its body can be read once. */
export class ClientResponse {
  readonly #parts: ResponseParts;

  /** @internal */
  constructor(parts: ResponseParts) {
    this.#parts = parts;
    parts.headers.freeze();
  }

  /** Begins a made-up response, for a filter or a test to give. */
  static create(status: HttpStatusCode | number): ClientResponseBuilder {
    const request: HttpRequest = {
      getMethod: () => HttpMethod.valueOf("UNKNOWN"),
      getURI: () => URI.create(""),
      getHeaders: () => new HttpHeaders(),
    };
    const parts = { headers: new HttpHeaders(), body: ResponseBody.of(""), limit: DEFAULT_LIMIT };
    return new ClientResponseBuilder({ status: statusOf(status), request, ...parts });
  }

  /** The status. */
  statusCode(): HttpStatusCode {
    return this.#parts.status;
  }

  /** The headers. */
  headers(): MessageHeaders {
    return new MessageHeaders(this.#parts.headers);
  }

  /** The request that it answers. */
  request(): HttpRequest {
    return this.#parts.request;
  }

  /** Reads the whole body as one value, whatever the status. With no body it is empty. */
  bodyToMono<T extends BodyType>(type: T): Mono<BodyOf<T>> {
    requireType(type);
    const decoded = this.#parts.body.decodedBy<BodyOf<T>>(() => decoderOfOne(this.#decoding(type)));
    return libraryMono("bodyToMono", () => new Mono(decoded));
  }

  /** Reads the body's values as they arrive, whatever the status. */
  bodyToFlux<T extends BodyType>(type: T): Flux<BodyOf<T>> {
    requireType(type);
    const decoded = this.#parts.body.decodedBy<BodyOf<T>>(() =>
      decoderOfMany(this.#decoding(type)),
    );
    return libraryFlux("bodyToFlux", () => new Flux(decoded));
  }

  /** Reads the body and throws it away, so that the connection can be used again. */
  releaseBody(): Mono<void> {
    return libraryMono("releaseBody", () => this.bodyToMono(Void));
  }

  /** The status, the headers and the body as one value. */
  toEntity<T extends BodyType>(type: T): Mono<ResponseEntity<BodyOf<T>>> {
    return libraryMono("toEntity", () => this.entityOf(this.bodyToMono(type)));
  }

  /** The status, the headers and a list of the body's values. */
  toEntityList<T extends BodyType>(type: T): Mono<ResponseEntity<BodyOf<T>[]>> {
    return libraryMono("toEntityList", () => this.entityOf(this.bodyToFlux(type).collectList()));
  }

  /** The status and the headers. The body is thrown away. */
  toBodilessEntity(): Mono<ResponseEntity<void>> {
    return libraryMono("toBodilessEntity", () => this.entityOf(this.releaseBody()));
  }

  /** The exception that `retrieve` would raise, as a value. It is never empty, even with no body. */
  createException(): Mono<WebClientResponseException> {
    return libraryMono("createException", () =>
      this.bodyToMono(String)
        .defaultIfEmpty("")
        .onErrorReturn("")
        .map((body) => this.#exceptionWith(body)),
    );
  }

  /** Fails with the exception that `retrieve` would raise. */
  createError<T = never>(): Mono<T> {
    return libraryMono("createError", () =>
      this.createException().flatMap((error) => Mono.error<T>(error)),
    );
  }

  /** Begins a copy, as a filter needs after it has read the body. */
  mutate(): ClientResponseBuilder {
    return new ClientResponseBuilder({
      ...this.#parts,
      headers: HttpHeaders.copyOf(this.#parts.headers),
    });
  }

  /** @internal */
  entityOf<T>(body: Mono<T>): Mono<ResponseEntity<T>> {
    const { headers, status } = this.#parts;
    return body
      .map((value) => new ResponseEntity(value, headers, status))
      .defaultIfEmpty(new ResponseEntity<T>(null, headers, status));
  }

  toString(): string {
    return `ClientResponse ${this.#parts.status}`;
  }

  #decoding(type: BodyType): Decoding {
    const { headers, limit } = this.#parts;
    return { type: type as Decoding["type"], contentType: headers.getContentType(), limit };
  }

  #exceptionWith(body: string): WebClientResponseException {
    const { status, headers, request } = this.#parts;
    if (status instanceof HttpStatus) {
      return WebClientResponseException.create(
        status,
        status.getReasonPhrase(),
        headers,
        body,
        null,
        request,
      );
    }
    const message = `Unknown status code [${status}]`;
    return new UnknownHttpStatusCodeException(message, status, "", headers, body, null, request);
  }
}

/** Sets the parts of a `ClientResponse`. */
export class ClientResponseBuilder {
  readonly #parts: ResponseParts;

  /** @internal */
  constructor(parts: ResponseParts) {
    this.#parts = parts;
  }

  /** Changes the status. */
  statusCode(status: HttpStatusCode): this {
    this.#parts.status = status;
    return this;
  }

  /** Adds a header. */
  header(name: string, ...values: string[]): this {
    return this.headers((headers) => headers.addAll(name, values));
  }

  /** Lets a function change the headers. */
  headers(change: (headers: HttpHeaders) => void): this {
    change(this.#parts.headers);
    return this;
  }

  /** Sets the body. */
  body(text: string): this {
    if (typeof text !== "string") throw notSimulated("A body of data buffers");
    this.#parts.body = ResponseBody.of(text);
    return this;
  }

  /** Finishes the response. */
  build(): ClientResponse {
    return new ClientResponse({ ...this.#parts, headers: HttpHeaders.copyOf(this.#parts.headers) });
  }
}
