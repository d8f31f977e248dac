import { RuntimeException } from "../../../jdk/exceptions.ts";

/** The root of Jackson's exceptions. Since Jackson 3 they are unchecked. */
export class JacksonException extends RuntimeException {
  static override readonly className: string = "tools.jackson.core.JacksonException";
}

export class StreamReadException extends JacksonException {
  static override readonly className: string = "tools.jackson.core.exc.StreamReadException";
}

export class UnexpectedEndOfInputException extends StreamReadException {
  static override readonly className: string =
    "tools.jackson.core.exc.UnexpectedEndOfInputException";
}

export class InputCoercionException extends StreamReadException {
  static override readonly className: string = "tools.jackson.core.exc.InputCoercionException";
}

export class MismatchedInputException extends JacksonException {
  static override readonly className: string =
    "tools.jackson.databind.exc.MismatchedInputException";
}

export class InvalidFormatException extends MismatchedInputException {
  static override readonly className: string = "tools.jackson.databind.exc.InvalidFormatException";
}

export class ValueInstantiationException extends JacksonException {
  static override readonly className: string =
    "tools.jackson.databind.exc.ValueInstantiationException";
}

export class JsonNodeException extends JacksonException {
  static override readonly className: string = "tools.jackson.databind.exc.JsonNodeException";
}
