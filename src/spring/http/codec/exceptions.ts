import { IllegalStateException, RuntimeException } from "../../../jdk/exceptions.ts";

/** A body could not be turned into a value, or a value into a body. */
export class CodecException extends RuntimeException {
  static override readonly className: string = "org.springframework.core.codec.CodecException";
}

/** A body is not valid JSON, or does not fit the type that was asked for. */
export class DecodingException extends CodecException {
  static override readonly className: string = "org.springframework.core.codec.DecodingException";
}

/** More of a body had to be held in memory than the client allows: 256 KB unless it is raised. */
export class DataBufferLimitException extends IllegalStateException {
  static override readonly className: string =
    "org.springframework.core.io.buffer.DataBufferLimitException";
}

/** No codec joins this `Content-Type` and this type, as when an HTML page is read as a record. */
export class UnsupportedMediaTypeException extends RuntimeException {
  static override readonly className: string =
    "org.springframework.web.reactive.function.UnsupportedMediaTypeException";
}
