import type { HttpHeaders } from "../../http/headers.ts";
import { MediaType } from "../../http/media-type.ts";
import { type HttpStatusCode, statusOf } from "../../http/status.ts";
import { expectEqual, expectTrue } from "./expect.ts";

const SERIES = ["", "INFORMATIONAL", "SUCCESSFUL", "REDIRECTION", "CLIENT_ERROR", "SERVER_ERROR"];

/** Checks of a response's status. Each leads back to the response. */
export class StatusAssertions<Next> {
  readonly #status: HttpStatusCode;
  readonly #next: Next;

  /** @internal */
  constructor(status: HttpStatusCode, next: Next) {
    this.#status = status;
    this.#next = next;
  }

  /** It is this status. */
  isEqualTo(status: HttpStatusCode | number): Next {
    expectEqual("Status", String(statusOf(status)), String(this.#status));
    return this.#next;
  }

  /** It is 200. */
  isOk(): Next {
    return this.isEqualTo(200);
  }

  /** It is 201. */
  isCreated(): Next {
    return this.isEqualTo(201);
  }

  /** It is 202. */
  isAccepted(): Next {
    return this.isEqualTo(202);
  }

  /** It is 204. */
  isNoContent(): Next {
    return this.isEqualTo(204);
  }

  /** It is 400. */
  isBadRequest(): Next {
    return this.isEqualTo(400);
  }

  /** It is 401. */
  isUnauthorized(): Next {
    return this.isEqualTo(401);
  }

  /** It is 403. */
  isForbidden(): Next {
    return this.isEqualTo(403);
  }

  /** It is 404. */
  isNotFound(): Next {
    return this.isEqualTo(404);
  }

  /** It is from 200 to 299. */
  is2xxSuccessful(): Next {
    return this.#isIn(2);
  }

  /** It is from 300 to 399. */
  is3xxRedirection(): Next {
    return this.#isIn(3);
  }

  /** It is from 400 to 499. */
  is4xxClientError(): Next {
    return this.#isIn(4);
  }

  /** It is from 500 to 599. */
  is5xxServerError(): Next {
    return this.#isIn(5);
  }

  #isIn(series: number): Next {
    const actual = SERIES[Math.floor(this.#status.value() / 100)];
    expectEqual(`Range for response status value ${this.#status}`, SERIES[series], actual);
    return this.#next;
  }
}

/** Checks of a response's headers. Each leads back to the response. */
export class HeaderAssertions<Next> {
  readonly #headers: HttpHeaders;
  readonly #next: Next;

  /** @internal */
  constructor(headers: HttpHeaders, next: Next) {
    this.#headers = headers;
    this.#next = next;
  }

  /** The header has exactly these values. */
  valueEquals(name: string, ...values: string[]): Next {
    expectEqual(`Response header '${name}'`, values, [...(this.#headers.get(name) ?? [])]);
    return this.#next;
  }

  /** The header is there. */
  exists(name: string): Next {
    expectTrue(Boolean(this.#headers.get(name)), `Response header '${name}' does not exist`);
    return this.#next;
  }

  /** The header is not there. */
  doesNotExist(name: string): Next {
    const value = this.#headers.getFirst(name);
    expectTrue(value === null, `Response header '${name}' exists with value=[${value}]`);
    return this.#next;
  }

  /** The `Location` is this. */
  location(location: string): Next {
    expectEqual("Response header 'Location'", location, this.#headers.getFirst("Location"));
    return this.#next;
  }

  /** The `Content-Type` is exactly this, with the same charset or none. */
  contentType(type: MediaType | string): Next {
    expectEqual(
      "Response header 'Content-Type'",
      mediaTypeOf(type),
      this.#headers.getContentType(),
    );
    return this.#next;
  }

  /** The `Content-Type` is of this kind, whatever its charset. */
  contentTypeCompatibleWith(type: MediaType | string): Next {
    const actual = this.#headers.getContentType();
    const problem = `Response header 'Content-Type'=[${actual}] is not compatible with [${type}]`;
    expectTrue(actual?.isCompatibleWith(mediaTypeOf(type)) ?? false, problem);
    return this.#next;
  }
}

function mediaTypeOf(type: MediaType | string): MediaType {
  return MediaType.parseMediaType(String(type));
}
