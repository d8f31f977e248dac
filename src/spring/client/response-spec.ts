import type { Throwable } from "../../jdk/exceptions.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import type { Returned } from "../../reactor/callbacks.ts";
import { asProgram } from "../../reactor/core/publisher.ts";
import type { Flux } from "../../reactor/flux.ts";
import { libraryFlux, libraryMono, note } from "../../reactor/library.ts";
import { Mono } from "../../reactor/mono.ts";
import { type BodyOf, type BodyType, requireType } from "../http/body-type.ts";
import type { ResponseEntity } from "../http/response-entity.ts";
import type { HttpStatusCode } from "../http/status.ts";
import type { ClientResponse } from "./client-response.ts";
import { isForeign } from "./connector.ts";
import { fromProgram } from "./program-callbacks.ts";

/** Makes the error for a response. If its Mono is empty, the response counts as a success. */
export type ErrorMaker = (response: ClientResponse) => Returned<Mono<Throwable>>;

export interface StatusHandler {
  matches(status: HttpStatusCode): boolean;
  toError: ErrorMaker;
}

/** How to read a response. Nothing is sent until a Mono or a Flux from here is subscribed to. */
export class ResponseSpec {
  readonly #response: Mono<ClientResponse>;
  readonly #label: string;
  readonly #defaults: StatusHandler[];
  readonly #handlers: StatusHandler[] = [];

  /** @internal */
  constructor(response: Mono<ClientResponse>, label: string, defaults: StatusHandler[]) {
    this.#response = response;
    this.#label = label;
    this.#defaults = defaults;
  }

  /**
   * Gives some statuses an error of your own. The first handler that matches is used. With none, a
   * status of 400 or more raises `WebClientResponseException`.
   *
   * If the handler's Mono is empty, as when it maps a body that is not there, there is no error.
   */
  onStatus(matches: (status: HttpStatusCode) => boolean, toError: ErrorMaker): this {
    this.#handlers.push({ matches, toError });
    return this;
  }

  /** Like `onStatus`, with the status as a number. */
  onRawStatus(matches: (status: number) => boolean, toError: ErrorMaker): this {
    return this.onStatus((status) => matches(status.value()), toError);
  }

  /**
   * The whole body as one value, or empty if there is no body. Each subscription sends the request.
   * @example client.get().uri("/ratings/{movie}", movie).retrieve().bodyToMono(Rating)
   */
  bodyToMono<T extends BodyType>(type: T): Mono<BodyOf<T>> {
    requireType(type);
    return this.#mono("bodyToMono", (response) =>
      this.#checked(response, response.bodyToMono(type)),
    );
  }

  /**
   * The elements of a JSON array, NDJSON or an event stream, each as it arrives. Each subscription
   * sends the request. With `String` it gives lines of raw text, and does not read JSON.
   */
  bodyToFlux<T extends BodyType>(type: T): Flux<BodyOf<T>> {
    requireType(type);
    const build = () => this.#response.flatMapMany((response) => this.#checkedFlux(response, type));
    return libraryFlux("bodyToFlux", build, this.#label);
  }

  /** The status, the headers and the body as one value. It is never empty. */
  toEntity<T extends BodyType>(type: T): Mono<ResponseEntity<BodyOf<T>>> {
    requireType(type);
    return this.#mono("toEntity", (response) =>
      response.entityOf(this.#checked(response, response.bodyToMono(type))),
    );
  }

  /** The status, the headers and a list of the body's elements. */
  toEntityList<T extends BodyType>(type: T): Mono<ResponseEntity<BodyOf<T>[]>> {
    requireType(type);
    return this.#mono("toEntityList", (response) =>
      response.entityOf(this.#checkedFlux(response, type).collectList()),
    );
  }

  /** The status and the headers at once, with the body as a Flux that you must subscribe to. */
  toEntityFlux<T extends BodyType>(type: T): Mono<ResponseEntity<Flux<BodyOf<T>>>> {
    requireType(type);
    return this.#mono("toEntityFlux", (response) => {
      const body = response.bodyToFlux(type).onErrorResume(isForeign, wrapper(response));
      return response.entityOf(this.#checked(response, Mono.just(body)));
    });
  }

  /** The status and the headers, for a call whose body is empty or not wanted. */
  toBodilessEntity(): Mono<ResponseEntity<void>> {
    return this.#mono("toBodilessEntity", (response) =>
      response.entityOf(this.#checked(response, response.releaseBody())),
    );
  }

  /** @internal Reached when an endpoint returns this, a step too early. */
  toJSON(): never {
    throw new UsageError("retrieve() is not yet a result. Go on with bodyToMono() or the like.");
  }

  #mono<R>(name: string, read: (response: ClientResponse) => Mono<R>): Mono<R> {
    return libraryMono(name, () => this.#response.flatMap(read), this.#label);
  }

  #checked<R>(response: ClientResponse, body: Mono<R>): Mono<R> {
    const wrapped = body.onErrorResume(isForeign, wrapper(response));
    return this.#errorFor<R>(response)?.switchIfEmpty(wrapped) ?? wrapped;
  }

  #checkedFlux<T extends BodyType>(response: ClientResponse, type: T): Flux<BodyOf<T>> {
    const wrapped = response.bodyToFlux(type).onErrorResume(isForeign, wrapper(response));
    return this.#errorFor<BodyOf<T>>(response)?.flux().switchIfEmpty(wrapped) ?? wrapped;
  }

  /** Fails with the error for this status, or is empty if its handler made none. */
  #errorFor<R>(response: ClientResponse): Mono<R> | undefined {
    const status = response.statusCode();
    const handlers = [...this.#handlers, ...this.#defaults];
    const handler = handlers.find(({ matches }) => asProgram(() => matches(status)));
    if (!handler) return status.value() >= 400 ? response.createError() : undefined;
    return fromProgram("onStatus", () => handler.toError(response))
      .flatMap((error) => Mono.error<R>(error))
      .onErrorResume((error) => released(response).then(Mono.error<R>(error)))
      .switchIfEmpty(note("onStatus: empty"));
  }
}

/** Reads whatever the program left of a body, so that its connection is free again. */
export function released(response: ClientResponse): Mono<void> {
  return response.releaseBody().onErrorComplete();
}

/** A failure while reading a body becomes the cause of an exception that has the status. */
function wrapper(response: ClientResponse): (cause: Throwable) => Mono<never> {
  return (cause) =>
    response.createException().flatMap((error) => Mono.error<never>(error.initCause(cause)));
}
