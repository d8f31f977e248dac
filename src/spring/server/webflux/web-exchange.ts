import type { Publisher } from "../../../reactor/core/publisher.ts";
import { Flux } from "../../../reactor/flux.ts";
import { libraryMono } from "../../../reactor/library.ts";
import { Mono } from "../../../reactor/mono.ts";
import type { HttpHeaders } from "../../http/headers.ts";
import type { HttpMethod } from "../../http/method.ts";
import type { LinkedMultiValueMap } from "../../http/multi-value-map.ts";
import { type HttpStatusCode, statusOf } from "../../http/status.ts";
import type { URI } from "../../http/uri/uri.ts";
import type { ResponseWriter } from "../response-writer.ts";
import type { ServerRequest } from "../server-request.ts";

/** A request as WebFlux's filters and error handlers see it. */
export interface ServerHttpRequest {
  /** The `requestId` of Spring Boot's error JSON, and of the server's log lines. */
  getId(): string;
  getMethod(): HttpMethod;
  getURI(): URI;
  getPath(): { value(): string };
  getHeaders(): HttpHeaders;
  getQueryParams(): LinkedMultiValueMap;
}

/** Bytes that are ready to be sent. */
export interface DataBuffer {
  /** @internal */
  readonly text: string;
}

/** A response as WebFlux's filters and error handlers write it. */
export class ServerHttpResponse {
  readonly #writer: ResponseWriter;

  /** @internal */
  constructor(writer: ResponseWriter) {
    this.#writer = writer;
  }

  /** The status so far. */
  getStatusCode(): HttpStatusCode {
    return statusOf(this.#writer.status);
  }

  /** Sets the status. It gives false, and does nothing, once the response has begun to go out. */
  setStatusCode(status: HttpStatusCode): boolean {
    if (!this.isCommitted()) this.#writer.status = status.value();
    return !this.isCommitted();
  }

  /** The headers, which can be changed until the response is committed. */
  getHeaders(): HttpHeaders {
    const { headers } = this.#writer;
    return this.isCommitted() ? headers.freeze() : headers;
  }

  /** Whether the status and the headers have gone out. */
  isCommitted(): boolean {
    return this.#writer.isCommitted;
  }

  /** Makes what `writeWith` takes, from Java's bytes or from a text. */
  bufferFactory(): { wrap(content: string | number[]): DataBuffer } {
    const textOf = (content: string | number[]): string =>
      typeof content === "string" ? content : new TextDecoder().decode(Uint8Array.from(content));
    return { wrap: (content) => ({ text: textOf(content) }) };
  }

  /** Sends a body, once the result is subscribed to. */
  writeWith(body: Publisher<DataBuffer>): Mono<void> {
    const write = ({ text }: DataBuffer): void => void this.#writer.write(text);
    return libraryMono("writeWith", () => Flux.from(body).doOnNext(write).then());
  }

  /** Ends the response as it is, once the result is subscribed to. */
  setComplete(): Mono<void> {
    return libraryMono("setComplete", () => Mono.fromRunnable(() => this.finish()));
  }

  /** @internal */
  finish(): void {
    if (this.#writer.isFinished) return;
    if (this.isCommitted()) this.#writer.end();
    else this.#writer.finishWith();
  }
}

/** One request to a WebFlux server, and its response. */
export class ServerWebExchange {
  /** @internal */
  readonly request: ServerRequest;
  /** @internal */
  readonly response: ResponseWriter;
  readonly #attributes = new Map<string, unknown>();

  /** @internal */
  constructor(request: ServerRequest, response: ResponseWriter) {
    this.request = request;
    this.response = response;
  }

  /** The request. */
  getRequest(): ServerHttpRequest {
    const { request } = this;
    const path = (): string => request.path();
    const pathView = { value: path, toString: path };
    return {
      getId: () => `5f1a9c20-${this.response.log.record.id + 1}`,
      getMethod: () => request.method(),
      getURI: () => request.uri(),
      getPath: () => pathView,
      getHeaders: () => request.headers().asHttpHeaders(),
      getQueryParams: () => request.queryParams(),
    };
  }

  /** The response. */
  getResponse(): ServerHttpResponse {
    return new ServerHttpResponse(this.response);
  }

  /** Values that filters keep for this one request. */
  getAttributes(): Map<string, unknown> {
    return this.#attributes;
  }
}
