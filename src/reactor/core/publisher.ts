import { Duration } from "../../jdk/duration.ts";
import { requireNonNull, UsageError } from "../../jdk/program-errors.ts";
import { unbox } from "../../simulation/awaited.ts";
import { world } from "../../simulation/world.ts";
import type { Stage as StageRecord } from "../../trace/trace.ts";
import { describeArguments } from "./detail.ts";
import type { Stage } from "./stage.ts";

/** A source of values over time: a `Mono` or a `Flux`. Nothing runs until something subscribes. */
export abstract class Publisher<out T> {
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

/** The stage of an argument that has to be a publisher. */
export function stageOf<T>(argument: Publisher<T>, operator: string): Stage<T> {
  const value = unbox(requireNonNull(argument, `${operator} was given null`));
  if (isPublisher(value)) return value.stage;
  const advice =
    typeof value === "function"
      ? "a function. To build it only when it is needed, wrap the function in Mono.defer."
      : "a plain value. Wrap it in Mono.just.";
  throw new UsageError(`${operator} needs a Mono or a Flux, and got ${advice}`);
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
  const { inLibrary } = world();
  const { name, type, upstream } = call;
  return {
    signals: stage.signals,
    record: inLibrary ? undefined : register(call),
    inLibrary,
    maker: stage.maker ?? { name, type, upstream: upstream?.stage.maker },
    shortcut: stage.shortcut,
  };
}

function register(call: OperatorCall): StageRecord | undefined {
  const current = world();
  const { trace, recorder } = current;
  if (recorder.isFull) {
    recorder.omit();
    return undefined;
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
  return record;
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
