import { IllegalArgumentException } from "../../jdk/exceptions.ts";
import { reasonPhraseOf } from "../../simulation/reason-phrases.ts";

/** The status of a response. The codes that have a name are `HttpStatus` constants. */
export class HttpStatusCode {
  readonly #code: number;

  /** @internal */
  constructor(code: number) {
    this.#code = code;
  }

  /** The status with this number, from 100 to 999. */
  static valueOf(code: number): HttpStatusCode {
    if (!(code >= 100 && code <= 999)) {
      throw new IllegalArgumentException(
        `Status code '${code}' should be a three-digit positive integer`,
      );
    }
    return HttpStatus.resolve(code) ?? new HttpStatusCode(code);
  }

  /** The number, such as 404. */
  value(): number {
    return this.#code;
  }

  /** Whether it is from 100 to 199. */
  is1xxInformational(): boolean {
    return this.#isInSeries(1);
  }

  /** Whether it is from 200 to 299: the request worked. */
  is2xxSuccessful(): boolean {
    return this.#isInSeries(2);
  }

  /** Whether it is from 300 to 399: look elsewhere. */
  is3xxRedirection(): boolean {
    return this.#isInSeries(3);
  }

  /** Whether it is from 400 to 499: the request was at fault, so repeating it seldom helps. */
  is4xxClientError(): boolean {
    return this.#isInSeries(4);
  }

  /** Whether it is from 500 to 599: the server was at fault. */
  is5xxServerError(): boolean {
    return this.#isInSeries(5);
  }

  /** Whether it is a 4xx or a 5xx. */
  isError(): boolean {
    return this.is4xxClientError() || this.is5xxServerError();
  }

  /** Whether the other status has the same number. */
  isSameCodeAs(other: HttpStatusCode): boolean {
    return other.value() === this.#code;
  }

  equals(other: unknown): boolean {
    return other instanceof HttpStatusCode && other.toString() === this.toString();
  }

  hashCode(): number {
    return this.#code;
  }

  toString(): string {
    return String(this.#code);
  }

  #isInSeries(hundreds: number): boolean {
    return Math.floor(this.#code / 100) === hundreds;
  }
}

/** The statuses that have a name. One prints as its number and name: `404 NOT_FOUND`. */
export class HttpStatus extends HttpStatusCode {
  static readonly #byCode = new Map<number, HttpStatus>();

  /** 100 */
  static readonly CONTINUE: HttpStatus = new HttpStatus(100, "CONTINUE");
  /** 101 */
  static readonly SWITCHING_PROTOCOLS: HttpStatus = new HttpStatus(101, "SWITCHING_PROTOCOLS");
  /** 103 */
  static readonly EARLY_HINTS: HttpStatus = new HttpStatus(103, "EARLY_HINTS");
  /** 200 */
  static readonly OK: HttpStatus = new HttpStatus(200, "OK");
  /** 201 */
  static readonly CREATED: HttpStatus = new HttpStatus(201, "CREATED");
  /** 202 */
  static readonly ACCEPTED: HttpStatus = new HttpStatus(202, "ACCEPTED");
  /** 203 */
  static readonly NON_AUTHORITATIVE_INFORMATION: HttpStatus = new HttpStatus(
    203,
    "NON_AUTHORITATIVE_INFORMATION",
  );
  /** 204 */
  static readonly NO_CONTENT: HttpStatus = new HttpStatus(204, "NO_CONTENT");
  /** 205 */
  static readonly RESET_CONTENT: HttpStatus = new HttpStatus(205, "RESET_CONTENT");
  /** 206 */
  static readonly PARTIAL_CONTENT: HttpStatus = new HttpStatus(206, "PARTIAL_CONTENT");
  /** 207 */
  static readonly MULTI_STATUS: HttpStatus = new HttpStatus(207, "MULTI_STATUS");
  /** 208 */
  static readonly ALREADY_REPORTED: HttpStatus = new HttpStatus(208, "ALREADY_REPORTED");
  /** 226 */
  static readonly IM_USED: HttpStatus = new HttpStatus(226, "IM_USED");
  /** 300 */
  static readonly MULTIPLE_CHOICES: HttpStatus = new HttpStatus(300, "MULTIPLE_CHOICES");
  /** 301 */
  static readonly MOVED_PERMANENTLY: HttpStatus = new HttpStatus(301, "MOVED_PERMANENTLY");
  /** 302 */
  static readonly FOUND: HttpStatus = new HttpStatus(302, "FOUND");
  /** 303 */
  static readonly SEE_OTHER: HttpStatus = new HttpStatus(303, "SEE_OTHER");
  /** 304 */
  static readonly NOT_MODIFIED: HttpStatus = new HttpStatus(304, "NOT_MODIFIED");
  /** 307 */
  static readonly TEMPORARY_REDIRECT: HttpStatus = new HttpStatus(307, "TEMPORARY_REDIRECT");
  /** 308 */
  static readonly PERMANENT_REDIRECT: HttpStatus = new HttpStatus(308, "PERMANENT_REDIRECT");
  /** 400 */
  static readonly BAD_REQUEST: HttpStatus = new HttpStatus(400, "BAD_REQUEST");
  /** 401 */
  static readonly UNAUTHORIZED: HttpStatus = new HttpStatus(401, "UNAUTHORIZED");
  /** 402 */
  static readonly PAYMENT_REQUIRED: HttpStatus = new HttpStatus(402, "PAYMENT_REQUIRED");
  /** 403 */
  static readonly FORBIDDEN: HttpStatus = new HttpStatus(403, "FORBIDDEN");
  /** 404 */
  static readonly NOT_FOUND: HttpStatus = new HttpStatus(404, "NOT_FOUND");
  /** 405 */
  static readonly METHOD_NOT_ALLOWED: HttpStatus = new HttpStatus(405, "METHOD_NOT_ALLOWED");
  /** 406 */
  static readonly NOT_ACCEPTABLE: HttpStatus = new HttpStatus(406, "NOT_ACCEPTABLE");
  /** 407 */
  static readonly PROXY_AUTHENTICATION_REQUIRED: HttpStatus = new HttpStatus(
    407,
    "PROXY_AUTHENTICATION_REQUIRED",
  );
  /** 408 */
  static readonly REQUEST_TIMEOUT: HttpStatus = new HttpStatus(408, "REQUEST_TIMEOUT");
  /** 409 */
  static readonly CONFLICT: HttpStatus = new HttpStatus(409, "CONFLICT");
  /** 410 */
  static readonly GONE: HttpStatus = new HttpStatus(410, "GONE");
  /** 411 */
  static readonly LENGTH_REQUIRED: HttpStatus = new HttpStatus(411, "LENGTH_REQUIRED");
  /** 412 */
  static readonly PRECONDITION_FAILED: HttpStatus = new HttpStatus(412, "PRECONDITION_FAILED");
  /** 413 */
  static readonly CONTENT_TOO_LARGE: HttpStatus = new HttpStatus(413, "CONTENT_TOO_LARGE");
  /** 413 */
  static readonly PAYLOAD_TOO_LARGE: HttpStatus = new HttpStatus(
    413,
    "PAYLOAD_TOO_LARGE",
    "Payload Too Large",
  );
  /** 414 */
  static readonly URI_TOO_LONG: HttpStatus = new HttpStatus(414, "URI_TOO_LONG");
  /** 415 */
  static readonly UNSUPPORTED_MEDIA_TYPE: HttpStatus = new HttpStatus(
    415,
    "UNSUPPORTED_MEDIA_TYPE",
  );
  /** 416 */
  static readonly REQUESTED_RANGE_NOT_SATISFIABLE: HttpStatus = new HttpStatus(
    416,
    "REQUESTED_RANGE_NOT_SATISFIABLE",
  );
  /** 417 */
  static readonly EXPECTATION_FAILED: HttpStatus = new HttpStatus(417, "EXPECTATION_FAILED");
  /** 418 */
  static readonly I_AM_A_TEAPOT: HttpStatus = new HttpStatus(418, "I_AM_A_TEAPOT");
  /** 421 */
  static readonly MISDIRECTED_REQUEST: HttpStatus = new HttpStatus(421, "MISDIRECTED_REQUEST");
  /** 422 */
  static readonly UNPROCESSABLE_CONTENT: HttpStatus = new HttpStatus(422, "UNPROCESSABLE_CONTENT");
  /** 422 */
  static readonly UNPROCESSABLE_ENTITY: HttpStatus = new HttpStatus(
    422,
    "UNPROCESSABLE_ENTITY",
    "Unprocessable Entity",
  );
  /** 423 */
  static readonly LOCKED: HttpStatus = new HttpStatus(423, "LOCKED");
  /** 424 */
  static readonly FAILED_DEPENDENCY: HttpStatus = new HttpStatus(424, "FAILED_DEPENDENCY");
  /** 425 */
  static readonly TOO_EARLY: HttpStatus = new HttpStatus(425, "TOO_EARLY");
  /** 426 */
  static readonly UPGRADE_REQUIRED: HttpStatus = new HttpStatus(426, "UPGRADE_REQUIRED");
  /** 428 */
  static readonly PRECONDITION_REQUIRED: HttpStatus = new HttpStatus(428, "PRECONDITION_REQUIRED");
  /** 429 */
  static readonly TOO_MANY_REQUESTS: HttpStatus = new HttpStatus(429, "TOO_MANY_REQUESTS");
  /** 431 */
  static readonly REQUEST_HEADER_FIELDS_TOO_LARGE: HttpStatus = new HttpStatus(
    431,
    "REQUEST_HEADER_FIELDS_TOO_LARGE",
  );
  /** 451 */
  static readonly UNAVAILABLE_FOR_LEGAL_REASONS: HttpStatus = new HttpStatus(
    451,
    "UNAVAILABLE_FOR_LEGAL_REASONS",
  );
  /** 500 */
  static readonly INTERNAL_SERVER_ERROR: HttpStatus = new HttpStatus(500, "INTERNAL_SERVER_ERROR");
  /** 501 */
  static readonly NOT_IMPLEMENTED: HttpStatus = new HttpStatus(501, "NOT_IMPLEMENTED");
  /** 502 */
  static readonly BAD_GATEWAY: HttpStatus = new HttpStatus(502, "BAD_GATEWAY");
  /** 503 */
  static readonly SERVICE_UNAVAILABLE: HttpStatus = new HttpStatus(503, "SERVICE_UNAVAILABLE");
  /** 504 */
  static readonly GATEWAY_TIMEOUT: HttpStatus = new HttpStatus(504, "GATEWAY_TIMEOUT");
  /** 505 */
  static readonly HTTP_VERSION_NOT_SUPPORTED: HttpStatus = new HttpStatus(
    505,
    "HTTP_VERSION_NOT_SUPPORTED",
  );
  /** 506 */
  static readonly VARIANT_ALSO_NEGOTIATES: HttpStatus = new HttpStatus(
    506,
    "VARIANT_ALSO_NEGOTIATES",
  );
  /** 507 */
  static readonly INSUFFICIENT_STORAGE: HttpStatus = new HttpStatus(507, "INSUFFICIENT_STORAGE");
  /** 508 */
  static readonly LOOP_DETECTED: HttpStatus = new HttpStatus(508, "LOOP_DETECTED");
  /** 509 */
  static readonly BANDWIDTH_LIMIT_EXCEEDED: HttpStatus = new HttpStatus(
    509,
    "BANDWIDTH_LIMIT_EXCEEDED",
  );
  /** 510 */
  static readonly NOT_EXTENDED: HttpStatus = new HttpStatus(510, "NOT_EXTENDED");
  /** 511 */
  static readonly NETWORK_AUTHENTICATION_REQUIRED: HttpStatus = new HttpStatus(
    511,
    "NETWORK_AUTHENTICATION_REQUIRED",
  );

  readonly #name: string;
  readonly #phrase: string;

  private constructor(code: number, name: string, phrase = reasonPhraseOf(code)!) {
    super(code);
    this.#name = name;
    this.#phrase = phrase;
    if (!HttpStatus.#byCode.has(code)) HttpStatus.#byCode.set(code, this);
  }

  /** The constant for a number. Throws `IllegalArgumentException` if there is none. */
  static override valueOf(code: number): HttpStatus {
    const status = HttpStatus.resolve(code);
    if (!status) throw new IllegalArgumentException(`No matching constant for [${code}]`);
    return status;
  }

  /** The constant for a number, or null. */
  static resolve(code: number): HttpStatus | null {
    return HttpStatus.#byCode.get(code) ?? null;
  }

  /** The constant's name, such as `NOT_FOUND`. */
  name(): string {
    return this.#name;
  }

  /** The words for it, such as `Not Found`. */
  getReasonPhrase(): string {
    return this.#phrase;
  }

  override toString(): string {
    return `${this.value()} ${this.#name}`;
  }

  /** @internal */
  toJSON(): string {
    return this.toString();
  }
}

export function statusOf(status: HttpStatusCode | number): HttpStatusCode {
  return typeof status === "number" ? HttpStatusCode.valueOf(status) : status;
}
