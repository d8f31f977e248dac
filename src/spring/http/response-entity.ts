import { stringOf } from "../../jdk/format.ts";
import type { Optional } from "../../jdk/optional.ts";
import { HttpHeaders } from "./headers.ts";
import type { MediaType } from "./media-type.ts";
import { HttpStatus, HttpStatusCode, statusOf } from "./status.ts";
import type { URI } from "./uri/uri.ts";

/** A whole response: its status, its headers and its body. */
export class ResponseEntity<T> {
  readonly #status: HttpStatusCode;
  readonly #headers: HttpHeaders;
  readonly #body: T | null;

  constructor(status: HttpStatusCode);
  constructor(body: T | null, status: HttpStatusCode);
  constructor(body: T | null, headers: HttpHeaders | null, status: HttpStatusCode | number);
  constructor(...args: unknown[]) {
    this.#status = statusOf(args.pop() as HttpStatusCode | number);
    this.#headers = args.find((each) => each instanceof HttpHeaders) ?? new HttpHeaders();
    this.#body = args[0] instanceof HttpHeaders ? null : ((args[0] as T) ?? null);
  }

  /** Begins a response with any status. */
  static status(status: HttpStatusCode | number): ResponseEntityBuilder {
    return new ResponseEntityBuilder(statusOf(status));
  }

  /** A 200 with this body or, given none, the beginning of one. */
  static ok(): ResponseEntityBuilder;
  static ok<T>(body: T): ResponseEntity<T>;
  static ok<T>(...body: T[]): ResponseEntityBuilder | ResponseEntity<T> {
    const builder = ResponseEntity.status(HttpStatus.OK);
    return body.length === 0 ? builder : builder.body(body[0]);
  }

  /** A 200 with the value, or a 404 if there is none. */
  static of<T>(body: Optional<T>): ResponseEntity<T> {
    return body.isPresent() ? ResponseEntity.ok(body.get()) : ResponseEntity.notFound().build();
  }

  /** A 200 with the value, or a 404 if it is null. */
  static ofNullable<T>(body: T | null): ResponseEntity<T> {
    return body === null ? ResponseEntity.notFound().build() : ResponseEntity.ok(body);
  }

  /** Begins a 201, which says where the new resource is. */
  static created(location: URI): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.CREATED).location(location);
  }

  /** Begins a 202. */
  static accepted(): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.ACCEPTED);
  }

  /** Begins a 204. */
  static noContent(): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.NO_CONTENT);
  }

  /** Begins a 400. */
  static badRequest(): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.BAD_REQUEST);
  }

  /** Begins a 404. */
  static notFound(): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.NOT_FOUND);
  }

  /** Begins a 500. */
  static internalServerError(): ResponseEntityBuilder {
    return ResponseEntity.status(HttpStatus.INTERNAL_SERVER_ERROR);
  }

  /** The status, which prints as `201 CREATED`. */
  getStatusCode(): HttpStatusCode {
    return this.#status;
  }

  /** The headers. */
  getHeaders(): HttpHeaders {
    return this.#headers;
  }

  /** The body, or null where there was none. */
  getBody(): T | null {
    return this.#body;
  }

  /** Whether there is a body. */
  hasBody(): boolean {
    return this.#body !== null;
  }

  toString(): string {
    const status = this.#status;
    const phrase = status instanceof HttpStatus ? ` ${status.getReasonPhrase()}` : "";
    const body = this.hasBody() ? `${stringOf(this.#body)},` : "";
    return `<${status}${phrase},${body}${this.#headers}>`;
  }
}

/** A response that has its status, and is waiting for headers and a body. */
export class ResponseEntityBuilder {
  readonly #status: HttpStatusCode;
  readonly #headers = new HttpHeaders();

  /** @internal */
  constructor(status: HttpStatusCode) {
    this.#status = status;
  }

  /** Adds a header. */
  header(name: string, ...values: string[]): this {
    this.#headers.addAll(name, values);
    return this;
  }

  /** Copies these headers, or lets a function change them. */
  headers(headers: HttpHeaders | ((headers: HttpHeaders) => void)): this {
    if (headers instanceof HttpHeaders) this.#headers.putAll(headers);
    else headers(this.#headers);
    return this;
  }

  /** Says which format the body has. */
  contentType(type: MediaType): this {
    return this.headers((headers) => headers.setContentType(type));
  }

  /** Says where a new or moved resource is. */
  location(location: URI): this {
    return this.headers((headers) => headers.setLocation(location));
  }

  /** Finishes the response with a body. */
  body<T>(body: T | null): ResponseEntity<T> {
    return new ResponseEntity(body, this.#headers, this.#status);
  }

  /** Finishes the response with no body. */
  build<T = never>(): ResponseEntity<T> {
    return this.body<T>(null);
  }
}
