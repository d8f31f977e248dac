import { stringOf } from "../../jdk/format.ts";
import { world } from "../../simulation/world.ts";
import type { Stage } from "../core/stage.ts";
import { builtBy } from "../names/reactor-names.ts";
import { SignalType } from "../signal.ts";
import { doOnSubscribe, peek } from "./peek.ts";

/** Prints each signal that passes, in either direction. With `only`, just those kinds. */
export function log<T>(source: Stage<T>, only: readonly SignalType[]): Stage<T> {
  const line = world().callSite();
  const { isFuseable, subscription } = builtBy(source.maker);
  const prefix = isFuseable ? "| " : "";
  const print = (type: SignalType, subject = ""): void => {
    if (only.length > 0 && !only.includes(type)) return;
    const level = type === SignalType.ON_ERROR ? "error" : "info";
    const write = (text: string): void =>
      world().recorder.log({ text, level, source: "program", line });
    write(`${prefix}${type}(${subject})`);
    // Here Reactor logs an empty message, with the stack trace attached.
    if (type === SignalType.ON_ERROR) write("");
  };
  const announced = doOnSubscribe(source, () => print(SignalType.ON_SUBSCRIBE, subscription));
  return peek(announced, {
    onRequest: (n) => print(SignalType.REQUEST, n === Infinity ? "unbounded" : String(n)),
    onCancel: () => print(SignalType.CANCEL),
    onNext: (value) => print(SignalType.ON_NEXT, stringOf(value)),
    onError: (error) => print(SignalType.ON_ERROR, String(error)),
    onComplete: () => print(SignalType.ON_COMPLETE),
  });
}
