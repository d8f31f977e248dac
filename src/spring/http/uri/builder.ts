import { stringOf } from "../../../jdk/format.ts";
import { Optional } from "../../../jdk/optional.ts";
import { entriesOf, isMapLike, LinkedMultiValueMap, type MapLike } from "../multi-value-map.ts";
import { encodeTemplate, type Template, UriComponents } from "./components.ts";
import { INNER_SLASH } from "./encoding.ts";
import { splitUri, type URI } from "./uri.ts";

/** Sets the parts of an address, any of which may hold `{variables}`. */
export abstract class UriDraft {
  #parts: Omit<Template, "params"> = { path: "" };
  #endsInSegment = false;
  readonly #params = new LinkedMultiValueMap<string, string | null>();

  /** Sets the scheme, such as `http`. */
  scheme(scheme: string): this {
    this.#parts.scheme = scheme;
    return this;
  }

  /** Sets the host. */
  host(host: string): this {
    this.#parts.host = host;
    return this;
  }

  /** Sets the port. -1 leaves it out. */
  port(port: number | string): this {
    this.#parts.port = port === -1 ? undefined : String(port);
    return this;
  }

  /** Adds to the path, exactly as given: it puts no slash between two parts. */
  path(path: string): this {
    if (path === "") return this;
    const joined = this.#parts.path + (this.#endsInSegment ? "/" : "") + path;
    this.#parts.path = joined.replace(/\/{2,}/g, "/");
    this.#endsInSegment = false;
    return this;
  }

  /** Adds segments to the path, each after a slash. */
  pathSegment(...segments: string[]): this {
    for (const segment of segments) this.path(`/${segment.replaceAll("/", INNER_SLASH)}`);
    this.#endsInSegment ||= segments.length > 0;
    return this;
  }

  /** Replaces the whole path. */
  replacePath(path: string | null): this {
    this.#parts.path = "";
    this.#endsInSegment = false;
    return this.path(path ?? "");
  }

  /** Adds the parameters of a query such as `q=river&size=2`. */
  query(query: string): this {
    for (const [, name, value] of query.matchAll(/([^&=]+)(?:=([^&]*))?/g)) {
      this.#params.add(name, value ?? null);
    }
    return this;
  }

  /**
   * Adds a query parameter, once for each value. A `+` in a value is sent as it is, and servers
   * read it as a space: pass such a value as a `{variable}`.
   */
  queryParam(name: string, ...values: unknown[]): this {
    const given = values.flatMap((value) => (value instanceof Set ? [...value] : value));
    const texts = given.map((each) => {
      const value = each instanceof Optional ? each.orElse(null) : each;
      return value === null || value === undefined ? null : stringOf(value);
    });
    this.#params.addAll(name, texts.length > 0 ? texts : [null]);
    return this;
  }

  /** Adds a query parameter only if there is a value. */
  queryParamIfPresent(name: string, value: Optional<unknown>): this {
    return value.isPresent() ? this.queryParam(name, value.get()) : this;
  }

  /** Adds several query parameters. */
  queryParams(params: MapLike<readonly string[]>): this {
    for (const [name, values] of entriesOf(params)) this.queryParam(name, values);
    return this;
  }

  /** Gives a query parameter other values or, given none, takes it away. */
  replaceQueryParam(name: string, ...values: unknown[]): this {
    this.#params.delete(name);
    return values.length > 0 ? this.queryParam(name, ...values) : this;
  }

  /** Sets what follows the `#`. It is never sent. */
  fragment(fragment: string): this {
    this.#parts.fragment = fragment;
    return this;
  }

  /** @internal Adds a template's path and query. One that names a host sets that too. */
  append(template: string): this {
    const { scheme, userInfo, host, port, path, query, fragment } = splitUri(template);
    if (host !== undefined) Object.assign(this.#parts, { scheme, userInfo, host, port });
    this.#parts.fragment = fragment ?? this.#parts.fragment;
    return query === undefined ? this.path(path) : this.path(path).query(query);
  }

  /** @internal */
  template(): Template {
    const params = [...this.#params].flatMap(([name, values]) =>
      values.map((value): Template["params"][0] => [name, value]),
    );
    return { ...this.#parts, params };
  }

  /** @internal */
  components(isEncoded: boolean): UriComponents {
    const template = this.template();
    return new UriComponents(isEncoded ? encodeTemplate(template) : template, isEncoded);
  }
}

/** Builds the address of one request, starting from the client's base URL. */
export class UriBuilder extends UriDraft {
  readonly #defaults: MapLike<unknown>;

  /** @internal */
  constructor(baseUrl: string, template: string, defaults: MapLike<unknown>) {
    super();
    this.#defaults = defaults;
    if (splitUri(template).host === undefined) this.append(baseUrl);
    this.append(template);
  }

  /** Fills in the `{variables}`, in order or from one map, and encodes their values strictly. */
  build(...values: unknown[]): URI {
    const [first = {}] = values;
    const defaults = entriesOf(this.#defaults);
    const usesDefaults = defaults.length > 0 && isMapLike(first);
    const all = usesDefaults ? [new Map([...defaults, ...entriesOf(first)])] : values;
    return this.components(true)
      .expand(...all)
      .toUri();
  }
}

/** Builds an address on its own, away from a client. */
export class UriComponentsBuilder extends UriDraft {
  #encodes = false;

  /** Starts with nothing. */
  static newInstance(): UriComponentsBuilder {
    return new UriComponentsBuilder();
  }

  /** Starts with an address or a template. */
  static fromUriString(template: string): UriComponentsBuilder {
    return new UriComponentsBuilder().append(template);
  }

  /** Starts with a copy of an address. */
  static fromUri(uri: URI): UriComponentsBuilder {
    return UriComponentsBuilder.fromUriString(uri.toString());
  }

  /** Starts with a path. */
  static fromPath(path: string): UriComponentsBuilder {
    return new UriComponentsBuilder().path(path);
  }

  /** Asks for the template to be encoded, and the variables' values strictly. */
  encode(): this {
    this.#encodes = true;
    return this;
  }

  /** The parts as they stand. Given values for the variables, the finished and encoded address. */
  build(isAlreadyEncoded?: boolean): UriComponents;
  build(...values: unknown[]): URI;
  build(...values: unknown[]): UriComponents | URI {
    if (values[0] === true) return new UriComponents(this.template(), true);
    if (values.length === 0 || values[0] === false) return this.components(this.#encodes);
    return this.components(true)
      .expand(...values)
      .toUri();
  }

  /** The parts, with the variables filled in. */
  buildAndExpand(...values: unknown[]): UriComponents {
    return this.build().expand(...values);
  }

  /** The address as encoded text. WebClient would encode it again: give it a `URI` instead. */
  toUriString(): string {
    return this.build().encode().toUriString();
  }
}
