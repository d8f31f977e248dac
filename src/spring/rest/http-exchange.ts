/* An HTTP interface as a value: what Java says with `@HttpExchange` and its kin. */
import type { Flux } from "../../reactor/flux.ts";
import type { Mono } from "../../reactor/mono.ts";
import type { BodyOf, BodyType } from "../http/body-type.ts";
import type { ResponseEntity } from "../http/response-entity.ts";

/** Where one argument of an HTTP interface's method goes. */
export interface ExchangeParameter<Value = unknown> {
  readonly place: "path" | "query" | "header" | "body";
  readonly name: string;
  readonly isRequired: boolean;
  /** @internal What Java's `defaultValue` puts in place of null. */
  readonly fallback?: unknown;
  /** Only for the type checker. */
  readonly value?: Value;
}

/** Java's `Mono<T>`, `Flux<T>` or `ResponseEntity<T>`, as what a method returns. */
export interface Wrapped<Wrapper extends string, Inner> {
  readonly wrapper: Wrapper;
  readonly inner: Inner;
}

export type Content = BodyType | Wrapped<"entity", BodyType>;
export type Returns = Content | Wrapped<"mono", Content> | Wrapped<"flux", BodyType>;

export interface ExchangeMethod<R = Returns, P = readonly ExchangeParameter[]> {
  readonly method: string;
  readonly url: string;
  readonly returns: R;
  readonly parameters: P;
  readonly accept?: string[];
  readonly contentType?: string;
}

export interface HttpInterface<Methods = Record<string, ExchangeMethod>> {
  readonly url: string;
  readonly methods: Methods;
}

type ContentOf<R> = R extends Wrapped<"entity", infer T> ? ResponseEntity<BodyOf<T>> : BodyOf<R>;
type ResultOf<R> =
  R extends Wrapped<"mono", infer T>
    ? Mono<ContentOf<T>>
    : R extends Wrapped<"flux", infer T>
      ? Flux<BodyOf<T>>
      : Promise<ContentOf<R>>;
type ArgumentsOf<P extends readonly unknown[]> = {
  [Index in keyof P]: P[Index] extends ExchangeParameter<infer Value> ? Value : never;
};

/** The client that is made from an HTTP interface. */
export type ClientOf<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends ExchangeMethod<
    infer R,
    infer P extends readonly unknown[]
  >
    ? (...args: ArgumentsOf<P>) => ResultOf<R>
    : never;
};

/** Describes a method: its path, what it returns, and where each of its arguments goes. */
export type Exchange = <R extends Returns, P extends readonly ExchangeParameter[]>(
  url: string,
  returns: R,
  ...parameters: P
) => ExchangeMethod<R, P>;

function exchange(method: string): Exchange {
  return (url, returns, ...parameters) => ({ method, url, returns, parameters });
}

/**
 * Describes a service as an interface, from which `HttpServiceProxyFactory` makes a client.
 * @example const Ratings = HttpExchange("/ratings", { find: GetExchange("/{movie}", Rating, PathVariable("movie")) });
 */
export function HttpExchange<Methods extends Record<string, ExchangeMethod>>(
  url: string,
  methods: Methods,
): HttpInterface<Methods> {
  return { url, methods };
}

/** `@GetExchange`. A method that returns a plain type blocks; see `monoOf` and `fluxOf`. */
export const GetExchange: Exchange = exchange("GET");
/** `@PostExchange` */
export const PostExchange: Exchange = exchange("POST");
/** `@PutExchange` */
export const PutExchange: Exchange = exchange("PUT");
/** `@PatchExchange` */
export const PatchExchange: Exchange = exchange("PATCH");
/** `@DeleteExchange` */
export const DeleteExchange: Exchange = exchange("DELETE");

type Simple = string | number | boolean;

/** In an HTTP interface: this argument fills in the path's `{name}`. */
export function PathVariable(name: string): ExchangeParameter<Simple> {
  return { place: "path", name, isRequired: true };
}

/** In an HTTP interface: this argument is a query parameter. One that is not required may be null. */
export function RequestParam(
  name: string,
  { required = true } = {},
): ExchangeParameter<Simple | Simple[]> {
  return { place: "query", name, isRequired: required };
}

/** In an HTTP interface: this argument is a header. One that is not required may be null. */
export function RequestHeader(name: string, { required = true } = {}): ExchangeParameter<Simple> {
  return { place: "header", name, isRequired: required };
}

/** In an HTTP interface: this argument is the body. */
export function RequestBody<T extends BodyType>(_type: T): ExchangeParameter<BodyOf<T>> {
  return { place: "body", name: "body", isRequired: true };
}

/** Java's `Mono<T>`, as what a method of an HTTP interface returns. */
export function monoOf<T extends Content>(inner: T): Wrapped<"mono", T> {
  return { wrapper: "mono", inner };
}

/** Java's `Flux<T>`, as what a method of an HTTP interface returns. */
export function fluxOf<T extends BodyType>(inner: T): Wrapped<"flux", T> {
  return { wrapper: "flux", inner };
}

/** Java's `ResponseEntity<T>`, as what a method of an HTTP interface returns. */
export function entityOf<T extends BodyType>(inner: T): Wrapped<"entity", T> {
  return { wrapper: "entity", inner };
}
