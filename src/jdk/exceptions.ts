import { fullNameOf, simpleNameOf } from "./class-names.ts";

/** A class of exception, as Java writes `IllegalStateException.class`. */
export type ThrowableClass<E extends Throwable = Throwable> = abstract new (...args: never[]) => E;

/** The root of Java's exceptions. `name` is the simple class name. */
export class Throwable extends Error {
  /** @internal Spelled out by each library class, since a minifier renames the class itself. */
  static readonly className: string = "java.lang.Throwable";

  readonly #message: string | null;
  readonly #suppressed: Throwable[] = [];
  #cause: Throwable | null;

  constructor(message?: string | Throwable | null, cause?: Throwable | null) {
    const text = message instanceof Throwable ? message.toString() : (message ?? null);
    super(text ?? undefined);
    this.#message = text;
    this.#cause = message instanceof Throwable ? message : (cause ?? null);
    this.name = simpleNameOf(this.constructor);
  }

  /** The message, or null where there is none. */
  getMessage(): string | null {
    return this.#message;
  }

  /** The exception that led to this one, or null. */
  getCause(): Throwable | null {
    return this.#cause;
  }

  /** Sets the exception that led to this one. */
  initCause(cause: Throwable | null): this {
    this.#cause = cause;
    return this;
  }

  /** Attaches another exception that happened alongside this one. */
  addSuppressed(other: Throwable): void {
    this.#suppressed.push(other);
  }

  /** The exceptions attached with `addSuppressed`. */
  getSuppressed(): Throwable[] {
    return [...this.#suppressed];
  }

  override toString(): string {
    const message = this.getMessage();
    return message === null ? classNameOf(this) : `${classNameOf(this)}: ${message}`;
  }
}

/** The full Java name of an exception's class. */
export function classNameOf(error: Throwable): string {
  return fullNameOf(error.constructor);
}

/** A checked exception, unless it is a `RuntimeException`. */
export class Exception extends Throwable {
  static override readonly className: string = "java.lang.Exception";
}

/** An unchecked exception. */
export class RuntimeException extends Exception {
  static override readonly className: string = "java.lang.RuntimeException";
}

/** A method was called at the wrong time. */
export class IllegalStateException extends RuntimeException {
  static override readonly className: string = "java.lang.IllegalStateException";
}

/** A method was given a value that it cannot use. */
export class IllegalArgumentException extends RuntimeException {
  static override readonly className: string = "java.lang.IllegalArgumentException";
}

/** Null was used where a value is needed. */
export class NullPointerException extends RuntimeException {
  static override readonly className: string = "java.lang.NullPointerException";
}

/** An index lies outside its range. */
export class IndexOutOfBoundsException extends RuntimeException {
  static override readonly className: string = "java.lang.IndexOutOfBoundsException";
}

/** A calculation has no answer, such as a whole number divided by zero. */
export class ArithmeticException extends RuntimeException {
  static override readonly className: string = "java.lang.ArithmeticException";
}

/** A value is not of the type that it was cast to. */
export class ClassCastException extends RuntimeException {
  static override readonly className: string = "java.lang.ClassCastException";
}

/** The object does not allow this operation. */
export class UnsupportedOperationException extends RuntimeException {
  static override readonly className: string = "java.lang.UnsupportedOperationException";
}

/** An element was asked for where there is none. */
export class NoSuchElementException extends RuntimeException {
  static override readonly className: string = "java.util.NoSuchElementException";
}

/** Time ran out. It is checked, so a handler for `RuntimeException` does not catch it. */
export class TimeoutException extends Exception {
  static override readonly className: string = "java.util.concurrent.TimeoutException";
}

/** Reading or writing failed. */
export class IOException extends Exception {
  static override readonly className: string = "java.io.IOException";
}

/** A thread was interrupted while it waited. */
export class InterruptedException extends Exception {
  static override readonly className: string = "java.lang.InterruptedException";
}

/** What `Future.get` throws around the failure of its task. */
export class ExecutionException extends Exception {
  static override readonly className: string = "java.util.concurrent.ExecutionException";
}

/** What `CompletableFuture.join` and its later stages put around a failure. */
export class CompletionException extends RuntimeException {
  static override readonly className: string = "java.util.concurrent.CompletionException";
}

/** The task was cancelled. */
export class CancellationException extends IllegalStateException {
  static override readonly className: string = "java.util.concurrent.CancellationException";
}

/** A pool of threads has no room for a task, or has been shut down. */
export class RejectedExecutionException extends RuntimeException {
  static override readonly className: string = "java.util.concurrent.RejectedExecutionException";
}
