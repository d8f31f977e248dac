import { causesOf } from "../../../jdk/causes.ts";
import {
  ClassCastException,
  type Throwable,
  type ThrowableClass,
} from "../../../jdk/exceptions.ts";
import {
  ConversionException,
  DeserializationException,
  MessageConversionException,
  MethodArgumentResolutionException,
} from "../exceptions.ts";

/** No second try could end differently. */
export const FATAL: ThrowableClass[] = [
  DeserializationException,
  MessageConversionException,
  ConversionException,
  MethodArgumentResolutionException,
  ClassCastException,
];

/** Decides whether an exception is worth a retry, by the nearest of its classes that is listed. */
export class Classifier {
  readonly verdicts = new Map<unknown, boolean>();

  constructor(
    private readonly byDefault: boolean,
    exceptions: ThrowableClass[] = [],
    private readonly followsCauses = true,
  ) {
    for (const type of exceptions) this.verdicts.set(type, !byDefault);
  }

  mayRetry(error: Throwable): boolean {
    for (const each of this.followsCauses ? causesOf(error) : [error]) {
      const verdict = this.#verdictOn(each.constructor);
      if (verdict !== this.byDefault || this.verdicts.has(each.constructor)) return verdict;
    }
    return this.byDefault;
  }

  #verdictOn(type: unknown): boolean {
    if (type === null) return this.byDefault;
    return this.verdicts.get(type) ?? this.#verdictOn(Object.getPrototypeOf(type));
  }
}
