import { IOException, type Throwable } from "../../jdk/exceptions.ts";
import { arrayOf } from "../../jdk/lang/arrays.ts";
import type { Type } from "../../jdk/record.ts";
import type { BodyOf, BodyType } from "../http/body-type.ts";
import type { HttpHeaders } from "../http/headers.ts";
import { JacksonException } from "../http/json/exceptions.ts";
import { readJson } from "../http/json/reader.ts";
import { nameOf, shapeOf } from "../http/json/types.ts";
import { isJson, MediaType } from "../http/media-type.ts";
import { ResponseEntity } from "../http/response-entity.ts";
import type { HttpStatusCode } from "../http/status.ts";
import { HttpMessageNotReadableException } from "../server/exceptions.ts";
import {
  type ErrorResponse,
  exceptionFor,
  RestClientException,
  type RestClientResponseException,
  UnknownContentTypeException,
} from "./exceptions.ts";

export interface Received extends ErrorResponse {
  /** What cut the body short. It shows only to those who read the body. */
  failure?: Throwable;
  /** `RestTemplate` prints a type as Java prints a `Class`. */
  isForTemplate?: boolean;
}

/** A response that a blocking client has received. */
export class ClientHttpResponse {
  /** @internal */
  readonly received: Received;

  /** @internal */
  constructor(received: Received) {
    this.received = received;
  }

  /** The status. */
  getStatusCode(): HttpStatusCode {
    return this.received.status;
  }

  /** The words that came with the status, such as `Not Found`. Tomcat sends none. */
  getStatusText(): string {
    return this.received.statusText;
  }

  /** The headers. */
  getHeaders(): HttpHeaders {
    return this.received.headers;
  }

  /** The body as Java's `InputStream`. `bodyTo(String)` gives it as text. */
  getBody(): { readAllBytes(): number[] } {
    return { readAllBytes: () => bytesOf(this.received.body) };
  }

  /** The body, whatever the status, or null if there is none. */
  bodyTo<T extends BodyType>(type: T): BodyOf<T> | null {
    return this.#read(type as Type) as BodyOf<T> | null;
  }

  /** The exception that `retrieve()` throws for an error status. */
  createException(): RestClientResponseException {
    return exceptionFor(this.received);
  }

  /** @internal */
  toEntity<T extends BodyType>(type: T): ResponseEntity<BodyOf<T>> {
    return new ResponseEntity(this.bodyTo(type), this.getHeaders(), this.getStatusCode());
  }

  #read(type: Type): unknown {
    const { body, headers, failure, isForTemplate } = this.received;
    const name = nameOf(type);
    if (name === "java.lang.Void" || (body === "" && !failure)) return null;
    const contentType = headers.getContentType() ?? MediaType.APPLICATION_OCTET_STREAM;
    const about = (typeName: string): string => `[${typeName}] and content type [${contentType}]`;
    const asClass = ["list", "map"].includes(shapeOf(type).kind) ? name : `class ${name}`;
    const extracting = `Error while extracting response for type ${about(isForTemplate ? asClass : name)}`;
    if (failure)
      throw failure instanceof IOException ? new RestClientException(extracting, failure) : failure;
    if (type === String) return body;
    if (name === "byte[]") return bytesOf(body);
    if (!isJson(contentType)) {
      throw new UnknownContentTypeException(
        "Could not extract response: no suitable HttpMessageConverter found for response type " +
          about(asClass),
      );
    }
    try {
      return readJson(body, type);
    } catch (thrown) {
      if (!(thrown instanceof JacksonException)) throw thrown;
      const message = `JSON parse error: ${thrown.getMessage()}`;
      throw new RestClientException(
        extracting,
        new HttpMessageNotReadableException(message, thrown),
      );
    }
  }
}

export function bytesOf(text: string): number[] {
  return arrayOf("byte", new Int8Array(new TextEncoder().encode(text))) as number[];
}
