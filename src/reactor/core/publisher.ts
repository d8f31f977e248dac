import { Duration } from "../../jdk/duration.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { world } from "../../simulation/world.ts";
import type { Stage as StageRecord } from "../../trace/trace.ts";
import type { Stage } from "./stage.ts";

/** A source of values over time: a `Mono` or a `Flux`. Nothing runs until something subscribes. */
export abstract class Publisher<T> {
  /** Keeps a `Mono<string>` and a `Mono<number>` apart for the type checker. */
  declare protected readonly element?: T;

  /** @internal */
  readonly stage: Stage<T>;

  /** @internal */
  constructor(stage: Stage<T>) {
    this.stage = stage;
  }
}

export function isPublisher(value: unknown): value is Publisher<unknown> {
  return value instanceof Publisher;
}

/** The stage of what a callback returned, where it had to return a publisher. */
export function stageOf<T>(value: Publisher<T>, operator: string): Stage<T> {
  if (isPublisher(value)) return value.stage;
  throw new UsageError(
    `${operator} needs a Mono or a Flux, and got a plain value. ` +
      "Use map to turn a value into another value, or wrap it in Mono.just.",
  );
}

/** An operator call, as the program wrote it. */
export interface OperatorCall {
  name: string;
  type: StageRecord["type"];
  upstream?: Publisher<unknown>;
  args?: readonly unknown[];
  /** Replaces the description that is made from `args`. */
  detail?: string;
}

/** Makes a stage part of a chain. If the program made the call, the trace shows it. */
export function assemble<T>(stage: Stage<T>, call: OperatorCall): Stage<T> {
  const current = world();
  const { trace, recorder, inLibrary } = current;
  if (inLibrary) return { ...stage, inLibrary, record: undefined };
  if (recorder.isFull) {
    recorder.omit();
    return { ...stage, inLibrary, record: undefined };
  }
  const { name, type, upstream, args = [] } = call;
  const inputs = args.filter(isPublisher).flatMap((input) => input.stage.record?.id ?? []);
  const id = trace.stages.length;
  const record: StageRecord = {
    id,
    name,
    type,
    detail: call.detail ?? describeArguments(args),
    millis: args.find((argument) => argument instanceof Duration)?.toMillis(),
    line: current.callSite(),
    upstream: upstream?.stage.record?.id,
    inputs: inputs.length > 0 ? inputs : undefined,
    step: recorder.record({ kind: "assemble", stage: id }),
    subscribed: 0,
    values: 0,
  };
  trace.stages.push(record);
  return { ...stage, inLibrary, record };
}

/** Runs a simulated library's code, whose own chains stay off the timeline. */
export function asLibrary<T>(action: () => T): T {
  return runAs(true, action);
}

/** Runs a callback that the program gave to a library, such as an `onStatus` handler. */
export function asProgram<T>(action: () => T): T {
  return runAs(false, action);
}

function runAs<T>(inLibrary: boolean, action: () => T): T {
  const current = world();
  const outer = current.inLibrary;
  current.inLibrary = inLibrary;
  try {
    return action();
  } finally {
    current.inLibrary = outer;
  }
}

const MOST_ARGUMENTS_SHOWN = 4;

function describeArguments(args: readonly unknown[]): string | undefined {
  const shown = args.slice(0, MOST_ARGUMENTS_SHOWN).flatMap((argument) => {
    if (argument instanceof Duration) return `${argument.toMillis()}ms`;
    return typeof argument === "number" ? String(argument) : [];
  });
  if (shown.length === 0) return undefined;
  return shown.join(", ") + (args.length > MOST_ARGUMENTS_SHOWN ? ", …" : "");
}
