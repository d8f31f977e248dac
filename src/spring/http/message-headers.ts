import { Optional } from "../../jdk/optional.ts";
import type { HttpHeaders } from "./headers.ts";
import type { MediaType } from "./media-type.ts";

/** The headers of a message that has arrived. */
export class MessageHeaders {
  readonly #headers: HttpHeaders;

  /** @internal */
  constructor(headers: HttpHeaders) {
    this.#headers = headers;
  }

  /** A header's values, or an empty list. */
  header(name: string): string[] {
    return this.#headers.getOrEmpty(name);
  }

  /** The format of the body, if it is stated. */
  contentType(): Optional<MediaType> {
    return Optional.ofNullable(this.#headers.getContentType());
  }

  /** The size of the body in bytes, if it is stated. */
  contentLength(): OptionalLong {
    const length = this.#headers.getContentLength();
    return new OptionalLong(length < 0 ? null : length);
  }

  /** All the headers. They cannot be changed. */
  asHttpHeaders(): HttpHeaders {
    return this.#headers;
  }
}

/** A whole number that may be absent. */
export class OptionalLong extends Optional<number> {
  /** The number. Throws `NoSuchElementException` if there is none. */
  getAsLong(): number {
    return this.get();
  }

  override toString(): string {
    return super.toString().replace("Optional", "OptionalLong");
  }
}
