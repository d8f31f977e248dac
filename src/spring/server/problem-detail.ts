import { reasonPhraseOf } from "../../simulation/reason-phrases.ts";
import { type HttpStatusCode, statusOf } from "../http/status.ts";
import type { URI } from "../http/uri/uri.ts";

/**
 * The standard body for an error (RFC 9457). Returned from an endpoint or an exception handler, it
 * sets the status too, and goes out as `application/problem+json`.
 */
export class ProblemDetail {
  #status: number;
  #type: URI | null = null;
  #title: string | null = null;
  #detail: string | null = null;
  #instance: URI | null = null;
  readonly #properties = new Map<string, unknown>();

  private constructor(status: HttpStatusCode | number) {
    this.#status = statusOf(status).value();
  }

  /** A problem that says no more than its status. */
  static forStatus(status: HttpStatusCode | number): ProblemDetail {
    return new ProblemDetail(status);
  }

  /** A problem with an explanation, which the caller will read. */
  static forStatusAndDetail(status: HttpStatusCode, detail: string | null): ProblemDetail {
    const problem = new ProblemDetail(status);
    problem.setDetail(detail);
    return problem;
  }

  /** The status code. */
  getStatus(): number {
    return this.#status;
  }

  /** The summary. By default it is the status's words, such as `Not Found`. */
  getTitle(): string | null {
    return this.#title ?? reasonPhraseOf(this.#status) ?? null;
  }

  /** Sets the summary. */
  setTitle(title: string | null): void {
    this.#title = title;
  }

  /** The explanation, or null. */
  getDetail(): string | null {
    return this.#detail;
  }

  /** Sets the explanation. */
  setDetail(detail: string | null): void {
    this.#detail = detail;
  }

  /** Sets an address that names this kind of problem. */
  setType(type: URI): void {
    this.#type = type;
  }

  /** The address of this occurrence, or null. */
  getInstance(): URI | null {
    return this.#instance;
  }

  /** Sets the address of this occurrence. */
  setInstance(instance: URI | null): void {
    this.#instance = instance;
  }

  /** Adds a field of your own to the JSON. */
  setProperty(name: string, value: unknown): void {
    this.#properties.set(name, value);
  }

  /** @internal */
  toJSON(): Map<string, unknown> {
    const standard = Object.entries({
      detail: this.#detail,
      instance: this.#instance,
      status: this.#status,
      title: this.getTitle(),
      type: this.#type,
    });
    return new Map([...standard.filter(([, value]) => value !== null), ...this.#properties]);
  }
}
