import { equals } from "../jdk/equality.ts";
import type { Throwable } from "../jdk/exceptions.ts";
import { stringOf } from "../jdk/format.ts";
import { Context, type ContextView } from "./context.ts";
import { Constant } from "./core/constant.ts";

/** A kind of signal. `doFinally` is given `ON_COMPLETE`, `ON_ERROR` or `CANCEL`. */
export class SignalType extends Constant {
  static readonly SUBSCRIBE: SignalType = new SignalType("SUBSCRIBE");
  static readonly REQUEST: SignalType = new SignalType("REQUEST");
  static readonly CANCEL: SignalType = new SignalType("CANCEL");
  static readonly ON_SUBSCRIBE: SignalType = new SignalType("ON_SUBSCRIBE");
  static readonly ON_NEXT: SignalType = new SignalType("ON_NEXT");
  static readonly ON_ERROR: SignalType = new SignalType("ON_ERROR");
  static readonly ON_COMPLETE: SignalType = new SignalType("ON_COMPLETE");
  static readonly AFTER_TERMINATE: SignalType = new SignalType("AFTER_TERMINATE");

  /** The name of the signal's method, such as `onComplete`. */
  override toString(): string {
    const lowered = this.name().toLowerCase();
    return lowered.replace(/_(.)/, (_, initial: string) => initial.toUpperCase());
  }
}

/** A value, an error or a completion, as an object: see `materialize` and `doOnEach`. */
export class Signal<out T> {
  private constructor(
    private readonly type: SignalType,
    private readonly context: ContextView,
    private readonly value: T | null = null,
    private readonly throwable: Throwable | null = null,
  ) {}

  /**
   * A signal that carries a value.
   * @example console.log(Signal.next("a"));
   */
  static next<T>(value: T, context: ContextView = Context.empty()): Signal<T> {
    return new Signal(SignalType.ON_NEXT, context, value);
  }

  /**
   * A signal that carries an error.
   * @example console.log(Signal.error(new IOException("down")));
   */
  static error<T = never>(error: Throwable, context: ContextView = Context.empty()): Signal<T> {
    return new Signal<T>(SignalType.ON_ERROR, context, null, error);
  }

  /**
   * The signal of completion.
   * @example console.log(Signal.complete());
   */
  static complete<T = never>(context: ContextView = Context.empty()): Signal<T> {
    return new Signal<T>(SignalType.ON_COMPLETE, context);
  }

  /** @internal Reactor passes its own subscriber as the signal, which prints differently. */
  static seenByDoOnEach<T>(value: T, context: ContextView): Signal<T> {
    const toString = (): string => `doOnEach_onNext(${stringOf(value)})`;
    return Object.assign(Signal.next(value, context), { toString });
  }

  /** Its value, or null if it carries none. */
  get(): T | null {
    return this.value;
  }

  /** Its error, or null if it carries none. */
  getThrowable(): Throwable | null {
    return this.throwable;
  }

  /** Which kind of signal it is. */
  getType(): SignalType {
    return this.type;
  }

  /** The context of the subscription that it belongs to. */
  getContextView(): ContextView {
    return this.context;
  }

  /** Whether it carries a value. */
  hasValue(): boolean {
    return this.isOnNext();
  }

  /** Whether it carries an error. */
  hasError(): boolean {
    return this.isOnError();
  }

  /** Whether it is a value's signal. */
  isOnNext(): boolean {
    return this.type === SignalType.ON_NEXT;
  }

  /** Whether it is an error's signal. */
  isOnError(): boolean {
    return this.type === SignalType.ON_ERROR;
  }

  /** Whether it is the signal of completion. */
  isOnComplete(): boolean {
    return this.type === SignalType.ON_COMPLETE;
  }

  equals(other: unknown): boolean {
    if (!(other instanceof Signal) || other.type !== this.type) return false;
    return equals(other.value, this.value) && other.throwable === this.throwable;
  }

  toString(): string {
    return `${this.type}(${this.isOnComplete() ? "" : stringOf(this.throwable ?? this.value)})`;
  }
}
