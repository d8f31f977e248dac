import { IllegalArgumentException } from "../../../jdk/exceptions.ts";
import { decode, firstIllegal } from "./encoding.ts";

export interface UriParts {
  scheme?: string;
  userInfo?: string;
  host?: string;
  port?: string;
  path: string;
  query?: string;
  fragment?: string;
}

const URI_SYNTAX =
  /^(?:(?<scheme>[^:/?#]+):(?=\/))?(?:\/\/(?:(?<userInfo>[^/?#]*)@)?(?<host>[^:/?#]*)(?::(?<port>[^/?#]*))?)?(?<path>[^?#]*)(?:\?(?<query>[^#]*))?(?:#(?<fragment>.*))?$/s;

/** Splits a URI or a template. Unlike the platform's `URL`, it changes nothing in it. */
export function splitUri(text: string): UriParts {
  return URI_SYNTAX.exec(text)!.groups as unknown as UriParts;
}

export function joinUri({ scheme, userInfo, host, port, path, query, fragment }: UriParts): string {
  const authority = `${userInfo ? `${userInfo}@` : ""}${host ?? ""}${port ? `:${port}` : ""}`;
  return [
    scheme ? `${scheme}:` : "",
    authority && `//${authority}`,
    authority && /^[^/]/.test(path) ? `/${path}` : path,
    query === undefined ? "" : `?${query}`,
    fragment === undefined ? "" : `#${fragment}`,
  ].join("");
}

/** An address that is already encoded. WebClient sends one exactly as it is. */
export class URI {
  /** @internal */
  readonly parts: UriParts;
  readonly #text: string;

  constructor(text: string) {
    const index = firstIllegal(text);
    if (index >= 0) {
      const problem =
        text[index] === "%"
          ? "Malformed escape pair"
          : `Illegal character in ${partAt(text, index)}`;
      throw new IllegalArgumentException(`${problem} at index ${index}: ${text}`);
    }
    this.parts = splitUri(text);
    this.#text = text;
  }

  /** Reads an address. Throws `IllegalArgumentException` if it has a space or the like. */
  static create(text: string): URI {
    return new URI(text);
  }

  /** Such as `http`, or null. */
  getScheme(): string | null {
    return this.parts.scheme ?? null;
  }

  /** Such as `cinego.test`, or null. */
  getHost(): string | null {
    return this.parts.host ?? null;
  }

  /** The port, or -1 where none is given. */
  getPort(): number {
    return Number(this.parts.port || -1);
  }

  /** The path, decoded. */
  getPath(): string {
    return decode(this.parts.path);
  }

  /** The path, as it is sent. */
  getRawPath(): string {
    return this.parts.path;
  }

  /** What follows the `?`, decoded, or null. */
  getQuery(): string | null {
    return this.parts.query === undefined ? null : decode(this.parts.query);
  }

  /** What follows the `?`, as it is sent, or null. */
  getRawQuery(): string | null {
    return this.parts.query ?? null;
  }

  /** The address that a link on this one leads to. */
  resolve(link: string | URI): URI {
    const to = splitUri(link.toString());
    if (to.host !== undefined)
      return new URI(joinUri({ ...to, scheme: to.scheme ?? this.parts.scheme }));
    const folder = to.path.startsWith("/") ? "" : this.parts.path.replace(/[^/]*$/, "");
    const { query, fragment } = to;
    return new URI(joinUri({ ...this.parts, path: folder + to.path, query, fragment }));
  }

  equals(other: unknown): boolean {
    return other instanceof URI && other.#text === this.#text;
  }

  toString(): string {
    return this.#text;
  }

  /** @internal */
  toJSON(): string {
    return this.#text;
  }
}

function partAt(text: string, index: number): string {
  const { host, path, query, fragment } = splitUri(text.slice(0, index));
  if (fragment !== undefined) return "fragment";
  if (query !== undefined) return "query";
  return host !== undefined && path === "" ? "authority" : "path";
}
