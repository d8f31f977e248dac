/* The JDK's exceptions that only a Java program meets. */
import {
  Exception,
  IllegalArgumentException,
  IndexOutOfBoundsException,
  IOException,
  RuntimeException,
  Throwable,
} from "../exceptions.ts";

class JavaError extends Throwable {
  static override readonly className: string = "java.lang.Error";
}

export { JavaError as Error };

export class AssertionError extends JavaError {
  static override readonly className: string = "java.lang.AssertionError";
}

export class StackOverflowError extends JavaError {
  static override readonly className: string = "java.lang.StackOverflowError";
}

export class OutOfMemoryError extends JavaError {
  static override readonly className: string = "java.lang.OutOfMemoryError";
}

export class ExceptionInInitializerError extends JavaError {
  static override readonly className: string = "java.lang.ExceptionInInitializerError";
}

export class NumberFormatException extends IllegalArgumentException {
  static override readonly className: string = "java.lang.NumberFormatException";
}

export class ArrayIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static override readonly className: string = "java.lang.ArrayIndexOutOfBoundsException";
}

export class StringIndexOutOfBoundsException extends IndexOutOfBoundsException {
  static override readonly className: string = "java.lang.StringIndexOutOfBoundsException";
}

export class NegativeArraySizeException extends RuntimeException {
  static override readonly className: string = "java.lang.NegativeArraySizeException";
}

export class SecurityException extends RuntimeException {
  static override readonly className: string = "java.lang.SecurityException";
}

export class MatchException extends RuntimeException {
  static override readonly className: string = "java.lang.MatchException";
}

export class IllegalAccessException extends Exception {
  static override readonly className: string = "java.lang.IllegalAccessException";
}

export class ConcurrentModificationException extends RuntimeException {
  static override readonly className: string = "java.util.ConcurrentModificationException";
}

export class IllegalFormatConversionException extends IllegalArgumentException {
  static override readonly className: string = "java.util.IllegalFormatConversionException";
}

export class MissingFormatArgumentException extends IllegalArgumentException {
  static override readonly className: string = "java.util.MissingFormatArgumentException";
}

export class UnknownFormatConversionException extends IllegalArgumentException {
  static override readonly className: string = "java.util.UnknownFormatConversionException";
}

export class UncheckedIOException extends RuntimeException {
  static override readonly className: string = "java.io.UncheckedIOException";
}

export class FileNotFoundException extends IOException {
  static override readonly className: string = "java.io.FileNotFoundException";
}
