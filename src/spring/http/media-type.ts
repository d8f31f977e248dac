import { IllegalArgumentException } from "../../jdk/exceptions.ts";

/** A text is not a media type. */
export class InvalidMediaTypeException extends IllegalArgumentException {
  static override readonly className: string = "org.springframework.http.InvalidMediaTypeException";
}

/** The format of a body, as in the `Content-Type` and `Accept` headers. */
export class MediaType {
  static readonly ALL_VALUE = "*/*";
  static readonly APPLICATION_JSON_VALUE = "application/json";
  static readonly APPLICATION_NDJSON_VALUE = "application/x-ndjson";
  static readonly APPLICATION_PROBLEM_JSON_VALUE = "application/problem+json";
  static readonly APPLICATION_FORM_URLENCODED_VALUE = "application/x-www-form-urlencoded";
  static readonly APPLICATION_OCTET_STREAM_VALUE = "application/octet-stream";
  static readonly APPLICATION_XML_VALUE = "application/xml";
  static readonly TEXT_EVENT_STREAM_VALUE = "text/event-stream";
  static readonly TEXT_HTML_VALUE = "text/html";
  static readonly TEXT_PLAIN_VALUE = "text/plain";

  /** Any format. */
  static readonly ALL: MediaType = this.valueOf(this.ALL_VALUE);
  /** One JSON value. A `Flux` becomes an array. */
  static readonly APPLICATION_JSON: MediaType = this.valueOf(this.APPLICATION_JSON_VALUE);
  /** One JSON value on each line, sent as each is ready. */
  static readonly APPLICATION_NDJSON: MediaType = this.valueOf(this.APPLICATION_NDJSON_VALUE);
  /** An error, described in JSON. */
  static readonly APPLICATION_PROBLEM_JSON: MediaType = this.valueOf(
    this.APPLICATION_PROBLEM_JSON_VALUE,
  );
  /** A form: `user=asha&stars=5`. */
  static readonly APPLICATION_FORM_URLENCODED: MediaType = this.valueOf(
    this.APPLICATION_FORM_URLENCODED_VALUE,
  );
  /** Bytes of no stated format. */
  static readonly APPLICATION_OCTET_STREAM: MediaType = this.valueOf(
    this.APPLICATION_OCTET_STREAM_VALUE,
  );
  /** XML, which is read and written here only as a string. */
  static readonly APPLICATION_XML: MediaType = this.valueOf(this.APPLICATION_XML_VALUE);
  /** Server-sent events. */
  static readonly TEXT_EVENT_STREAM: MediaType = this.valueOf(this.TEXT_EVENT_STREAM_VALUE);
  /** A web page. */
  static readonly TEXT_HTML: MediaType = this.valueOf(this.TEXT_HTML_VALUE);
  /** Plain text. */
  static readonly TEXT_PLAIN: MediaType = this.valueOf(this.TEXT_PLAIN_VALUE);

  readonly #type: string;
  readonly #subtype: string;
  readonly #parameters: string[];

  constructor(type: string, subtype = "*", ...parameters: string[]) {
    this.#type = type.toLowerCase();
    this.#subtype = subtype.toLowerCase();
    this.#parameters = parameters;
  }

  /** Reads a media type such as `text/plain;charset=UTF-8`. */
  static valueOf(text: string): MediaType {
    const [name, ...parameters] = text.split(";").map((part) => part.trim());
    const [type, subtype] = (name === "*" ? "*/*" : name).split("/");
    if (subtype) return new MediaType(type, subtype, ...parameters.filter(Boolean));
    const reason =
      subtype === undefined ? "does not contain '/'" : "does not contain subtype after '/'";
    throw new InvalidMediaTypeException(`Invalid mime type "${text}": ${reason}`);
  }

  /** The same as `valueOf`. */
  static parseMediaType(text: string): MediaType {
    return MediaType.valueOf(text);
  }

  /** Reads a list with commas between, as in an `Accept` header. */
  static parseMediaTypes(text: string): MediaType[] {
    return text.split(",").flatMap((part) => (part.trim() ? MediaType.valueOf(part) : []));
  }

  /** The part before the slash. */
  getType(): string {
    return this.#type;
  }

  /** The part after the slash. */
  getSubtype(): string {
    return this.#subtype;
  }

  /** A parameter such as `charset`, or null. */
  getParameter(name: string): string | null {
    const found = this.#parameters.find((each) => each.toLowerCase().startsWith(`${name}=`));
    return found?.slice(name.length + 1) ?? null;
  }

  /** How much an `Accept` header wants this type, from 0 to 1. */
  getQualityValue(): number {
    return Number(this.getParameter("q") ?? 1);
  }

  /** Whether it has no wildcard. */
  isConcrete(): boolean {
    return this.#type !== "*" && !this.#subtype.startsWith("*");
  }

  /** Whether the other type is this one, or falls under its wildcard. Parameters do not count. */
  includes(other: MediaType | null): boolean {
    if (!other) return false;
    if (this.#type === "*") return true;
    if (this.#type !== other.#type) return false;
    const isWildcard = this.#subtype.startsWith("*");
    return isWildcard
      ? other.#subtype.endsWith(this.#subtype.slice(1))
      : this.#subtype === other.#subtype;
  }

  /** Whether either type includes the other. */
  isCompatibleWith(other: MediaType | null): boolean {
    return other !== null && (this.includes(other) || other.includes(this));
  }

  equals(other: unknown): boolean {
    return other instanceof MediaType && `${other}`.toLowerCase() === `${this}`.toLowerCase();
  }

  toString(): string {
    return [`${this.#type}/${this.#subtype}`, ...this.#parameters].join(";");
  }
}

/** Whether Jackson reads and writes this type. */
export function isJson(type: MediaType): boolean {
  return type.getType() === "application" && /^(.*\+)?json$|^x-ndjson$/.test(type.getSubtype());
}
