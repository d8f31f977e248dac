import {
  IllegalStateException,
  RuntimeException,
  Throwable,
  type ThrowableClass,
  UnsupportedOperationException,
} from "../jdk/exceptions.ts";

const OUTER = "reactor.core.Exceptions";
const OVERRUN = "The receiver is overrun by more signals than expected (bounded queue...)";

class ReactiveException extends RuntimeException {
  static override readonly className: string = `${OUTER}$ReactiveException`;
}

class CompositeException extends ReactiveException {
  static override readonly className: string = `${OUTER}$CompositeException`;
}

class SourceException extends ReactiveException {
  static override readonly className: string = `${OUTER}$SourceException`;
}

class OverflowException extends IllegalStateException {
  static override readonly className: string = `${OUTER}$OverflowException`;
}

class RetryExhaustedException extends IllegalStateException {
  static override readonly className: string = `${OUTER}$RetryExhaustedException`;
}

class ErrorCallbackNotImplemented extends UnsupportedOperationException {
  static override readonly className: string = `${OUTER}$ErrorCallbackNotImplemented`;
}

/** Makes and recognises the exceptions that Reactor itself uses. */
export class Exceptions {
  private constructor() {}

  /**
   * Wraps a checked exception so that a callback can throw it. Reactor unwraps it again.
   * @example console.log(Exceptions.propagate(new IOException("disk")).getCause());
   */
  static propagate(error: Throwable): RuntimeException {
    return error instanceof RuntimeException ? error : new ReactiveException(error);
  }

  /**
   * The exception inside the wrapper that `propagate` or `block` put around it.
   * @example console.log(Exceptions.unwrap(Exceptions.propagate(new IOException("disk"))));
   */
  static unwrap(error: Throwable): Throwable {
    let inner: Throwable | null = error;
    while (inner instanceof ReactiveException) inner = inner.getCause();
    return inner ?? error;
  }

  /**
   * One exception that carries several, as the operators that delay errors make.
   * @example console.log(Exceptions.multiple(new IOException("a"), new IOException("b")));
   */
  static multiple(...errors: Throwable[] | [Throwable[]]): RuntimeException {
    const composite = new CompositeException("Multiple exceptions");
    for (const error of errors.flat()) composite.addSuppressed(error);
    return composite;
  }

  /**
   * The exceptions that a `multiple` one carries. Any other gives a list of itself.
   * @example console.log(Exceptions.unwrapMultiple(new IOException("alone")));
   */
  static unwrapMultiple(error: Throwable | null): Throwable[] {
    if (!error) return [];
    return Exceptions.isMultiple(error) ? error.getSuppressed() : [error];
  }

  /**
   * Whether an exception carries several others.
   * @example console.log(Exceptions.isMultiple(new IOException("alone")));
   */
  static isMultiple(error: Throwable | null): boolean {
    return error instanceof CompositeException;
  }

  /**
   * The exception with which a `Retry` gives up.
   * @example console.log(Exceptions.retryExhausted("Gave up", new IOException("down")));
   */
  static retryExhausted(message: string, cause: Throwable | null): RuntimeException {
    return new RetryExhaustedException(message, cause);
  }

  /**
   * Whether a `Retry` gave up. The last failure is then the exception's cause.
   * @example
   * Mono.error(new IOException("down"))
   *   .retryWhen(Retry.max(2))
   *   .subscribe(null, (e) => console.log(Exceptions.isRetryExhausted(e)));
   */
  static isRetryExhausted(error: Throwable | null): boolean {
    return error instanceof RetryExhaustedException;
  }

  /**
   * The exception for a value that nobody has requested.
   * @example console.log(Exceptions.failWithOverflow());
   */
  static failWithOverflow(message = OVERRUN): IllegalStateException {
    return new OverflowException(message);
  }

  /**
   * Whether a source was faster than its demand.
   * @example console.log(Exceptions.isOverflow(Exceptions.failWithOverflow()));
   */
  static isOverflow(error: Throwable | null): boolean {
    return error instanceof OverflowException;
  }

  /**
   * What Reactor logs when an error reaches a subscriber that has no error callback.
   * @example console.log(Exceptions.errorCallbackNotImplemented(new IOException("lost")));
   */
  static errorCallbackNotImplemented(cause: Throwable): UnsupportedOperationException {
    return new ErrorCallbackNotImplemented(cause);
  }
}

/** Adds an error to those that a stage has put off. */
export function combineErrors(earlier: Throwable | undefined, error: Throwable): Throwable {
  if (!earlier) return error;
  if (!Exceptions.isMultiple(earlier)) return Exceptions.multiple(earlier, error);
  earlier.addSuppressed(error);
  return earlier;
}

/** An error from an error handler, which keeps the error that was being handled. */
export function suppressing(error: Throwable, handled: Throwable): Throwable {
  if (error !== handled) error.addSuppressed(handled);
  return error;
}

export function isThrowableClass(value: unknown): value is ThrowableClass {
  return (
    value === Throwable || (typeof value === "function" && value.prototype instanceof Throwable)
  );
}

/** How a window learns of its source's error. */
export function fromSource(error: Throwable): Throwable {
  return new SourceException(error);
}
