import { UnsupportedOperationException } from "../../jdk/exceptions.ts";
import { stringOf } from "../../jdk/format.ts";
import { ValueMap } from "../../jdk/maps.ts";
import { MediaType } from "./media-type.ts";
import { entriesOf, type MapLike } from "./multi-value-map.ts";
import { URI } from "./uri/uri.ts";

/** The headers of a request or a response. A name may have several values, and its case is ignored. */
export class HttpHeaders {
  static readonly ACCEPT = "Accept";
  static readonly ACCEPT_ENCODING = "Accept-Encoding";
  static readonly ACCEPT_LANGUAGE = "Accept-Language";
  static readonly ALLOW = "Allow";
  static readonly AUTHORIZATION = "Authorization";
  static readonly CACHE_CONTROL = "Cache-Control";
  static readonly CONTENT_LENGTH = "Content-Length";
  static readonly CONTENT_TYPE = "Content-Type";
  static readonly COOKIE = "Cookie";
  static readonly ETAG = "ETag";
  static readonly HOST = "Host";
  static readonly IF_NONE_MATCH = "If-None-Match";
  static readonly LOCATION = "Location";
  static readonly RETRY_AFTER = "Retry-After";
  static readonly SET_COOKIE = "Set-Cookie";
  static readonly USER_AGENT = "User-Agent";
  static readonly WWW_AUTHENTICATE = "WWW-Authenticate";

  readonly #byKey = new Map<string, { name: string; values: string[] }>();
  #isReadOnly = false;

  /** A copy that can be changed. */
  static copyOf(headers: HttpHeaders): HttpHeaders {
    const copy = new HttpHeaders();
    copy.putAll(headers);
    return copy;
  }

  /** @internal */
  static of(pairs: Iterable<readonly [string, string]>): HttpHeaders {
    const headers = new HttpHeaders();
    for (const [name, value] of pairs) headers.add(name, value);
    return headers;
  }

  /** Adds a value, and keeps those that the header has. */
  add(name: string, value: string): void {
    this.#store(name, [...this.getOrEmpty(name), stringOf(value)]);
  }

  /** Adds several values to one header, or all the values of other headers. */
  addAll(name: string, values: readonly string[]): void;
  addAll(headers: HttpHeaders): void;
  addAll(name: string | HttpHeaders, values: readonly string[] = []): void {
    if (typeof name === "string") this.put(name, [...this.getOrEmpty(name), ...values]);
    else name.forEach((each, more) => this.addAll(each, more));
  }

  /** Gives a header this one value. */
  set(name: string, value: string): void {
    this.#store(name, [stringOf(value)]);
  }

  /** Gives each of these headers its one value. */
  setAll(values: MapLike<string>): void {
    for (const [name, value] of entriesOf(values)) this.set(name, value);
  }

  /** Replaces a header's values. */
  put(name: string, values: readonly string[]): void {
    this.#store(
      name,
      Array.from(values, (value) => stringOf(value)),
    );
  }

  /** Replaces each header that the other headers have. */
  putAll(headers: HttpHeaders): void {
    headers.forEach((name, values) => this.#store(name, [...values]));
  }

  /** Takes a header away. */
  remove(name: string): void {
    this.#assertWritable();
    this.#byKey.delete(name.toLowerCase());
  }

  /** A header's values, or null. */
  get(name: string): string[] | null {
    return this.#byKey.get(name.toLowerCase())?.values ?? null;
  }

  /** A header's values, or an empty list. */
  getOrEmpty(name: string): string[] {
    return this.get(name) ?? [];
  }

  /** A header's first value, or null. */
  getFirst(name: string): string | null {
    return this.get(name)?.[0] ?? null;
  }

  /** Whether there is such a header. */
  containsHeader(name: string): boolean {
    return this.#byKey.has(name.toLowerCase());
  }

  /** The names of all the headers. */
  headerNames(): Set<string> {
    return new Set(this.toSingleValueMap().keys());
  }

  /** How many headers there are. */
  size(): number {
    return this.#byKey.size;
  }

  /** Whether there are none. */
  isEmpty(): boolean {
    return this.size() === 0;
  }

  /** Visits each header with its values. */
  forEach(visit: (name: string, values: string[]) => void): void {
    for (const { name, values } of this.#byKey.values()) visit(name, values);
  }

  /** Each header's first value, by name. */
  toSingleValueMap(): Map<string, string> {
    return new ValueMap(Array.from(this.#byKey.values(), ({ name, values }) => [name, values[0]]));
  }

  /** Says which formats the response may have. */
  setAccept(types: readonly MediaType[]): void {
    this.set("Accept", types.join(", "));
  }

  /** The formats that the response may have. */
  getAccept(): MediaType[] {
    return MediaType.parseMediaTypes(this.getOrEmpty("Accept").join());
  }

  /** Says which format the body has. */
  setContentType(type: MediaType): void {
    this.set("Content-Type", type.toString());
  }

  /** The format of the body, or null. */
  getContentType(): MediaType | null {
    const text = this.getFirst("Content-Type");
    return text ? MediaType.valueOf(text) : null;
  }

  /** The size of the body in bytes, or -1 where it is not known in advance. */
  getContentLength(): number {
    return Number(this.getFirst("Content-Length") ?? -1);
  }

  /** Says where a new or moved resource is. */
  setLocation(location: URI): void {
    this.set("Location", location.toString());
  }

  /** Where a new or moved resource is, or null. */
  getLocation(): URI | null {
    const text = this.getFirst("Location");
    return text === null ? null : URI.create(text);
  }

  /** Sets `Authorization: Bearer <token>`. */
  setBearerAuth(token: string): void {
    this.set("Authorization", `Bearer ${token}`);
  }

  /** Sets `Authorization: Basic …` from a name and a password, or from their Base64 form. */
  setBasicAuth(username: string, password?: string): void {
    const encoded = password === undefined ? username : btoa(`${username}:${password}`);
    this.set("Authorization", `Basic ${encoded}`);
  }

  toString(): string {
    const entries = Array.from(this.#byKey.values(), ({ name, values }) => {
      return `${name}:${values.map((value) => `"${value}"`).join(", ")}`;
    });
    return `[${entries.join(", ")}]`;
  }

  /** @internal */
  pairs(): [name: string, value: string][] {
    const pairs: [string, string][] = [];
    this.forEach((name, values) => values.forEach((value) => pairs.push([name, value])));
    return pairs;
  }

  /** @internal */
  freeze(): this {
    this.#isReadOnly = true;
    return this;
  }

  #store(name: string, values: string[]): void {
    this.#assertWritable();
    const key = name.toLowerCase();
    this.#byKey.set(key, { name: this.#byKey.get(key)?.name ?? name, values });
  }

  #assertWritable(): void {
    if (this.#isReadOnly) throw new UnsupportedOperationException();
  }
}
