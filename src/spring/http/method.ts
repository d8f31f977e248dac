/** The verb of a request. */
export class HttpMethod {
  static readonly GET: HttpMethod = new HttpMethod("GET");
  static readonly HEAD: HttpMethod = new HttpMethod("HEAD");
  static readonly POST: HttpMethod = new HttpMethod("POST");
  static readonly PUT: HttpMethod = new HttpMethod("PUT");
  static readonly PATCH: HttpMethod = new HttpMethod("PATCH");
  static readonly DELETE: HttpMethod = new HttpMethod("DELETE");
  static readonly OPTIONS: HttpMethod = new HttpMethod("OPTIONS");

  readonly #name: string;

  private constructor(name: string) {
    this.#name = name;
  }

  /** The method with this name, in capitals. */
  static valueOf(name: string): HttpMethod {
    const known: HttpMethod[] = Object.values(HttpMethod);
    return known.find((method) => method.#name === name) ?? new HttpMethod(name);
  }

  /** Its name, such as `GET`. */
  name(): string {
    return this.#name;
  }

  /** Whether it has this name. */
  matches(name: string): boolean {
    return this.#name === name;
  }

  equals(other: unknown): boolean {
    return other instanceof HttpMethod && other.#name === this.#name;
  }

  toString(): string {
    return this.#name;
  }
}
