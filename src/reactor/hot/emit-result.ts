import { IllegalStateException } from "../../jdk/exceptions.ts";
import { Constant } from "../core/constant.ts";
import type { SignalType } from "../signal.ts";

/** Whether a sink took a signal and, if not, why. */
export class EmitResult extends Constant {
  /** It was taken. */
  static readonly OK: EmitResult = new EmitResult("OK");
  /** The sink has completed or failed. */
  static readonly FAIL_TERMINATED: EmitResult = new EmitResult("FAIL_TERMINATED");
  /** There is no demand for it, and no room to keep it. */
  static readonly FAIL_OVERFLOW: EmitResult = new EmitResult("FAIL_OVERFLOW");
  /** The subscribers have cancelled. */
  static readonly FAIL_CANCELLED: EmitResult = new EmitResult("FAIL_CANCELLED");
  /** Another thread is emitting. */
  static readonly FAIL_NON_SERIALIZED: EmitResult = new EmitResult("FAIL_NON_SERIALIZED");
  /** There is no subscriber, and no room to keep it. */
  static readonly FAIL_ZERO_SUBSCRIBER: EmitResult = new EmitResult("FAIL_ZERO_SUBSCRIBER");

  /** Whether the signal was taken. */
  isSuccess(): boolean {
    return this === EmitResult.OK;
  }

  /** Whether the signal was refused. */
  isFailure(): boolean {
    return !this.isSuccess();
  }

  /** Throws if the signal was refused. */
  orThrow(): void {
    if (this.isFailure()) throw new EmissionException(`Sink emission failed with ${this}`);
  }
}

export class EmissionException extends IllegalStateException {
  static override readonly className: string = "reactor.core.publisher.Sinks$EmissionException";
}

/** Says whether to try again when a sink refuses a signal. */
export type EmitFailureHandler = (type: SignalType, result: EmitResult) => boolean;

export const EmitFailureHandler = {
  /** Never tries again. */
  FAIL_FAST: (() => false) as EmitFailureHandler,
};
