import type { TraceEvent } from "../trace/events.ts";
import type { Stage, Trace } from "../trace/trace.ts";

/** The story of one subscription. */
export interface Life {
  id: number;
  stage: Stage;
  parent?: Life;
  children: Life[];
  /** The steps of its signals. The first is its `subscribe`. */
  steps: number[];
  /** The step at which its request got an error status. */
  refusalStep?: number;
  values: number;
  /** The step of its complete, error or cancel. */
  endStep?: number;
  ending: "complete" | "empty" | "error" | "cancel" | "waiting" | "unrecorded";
}

/** A trace, with the look-ups that every view needs. */
export interface Run {
  trace: Trace;
  /** By subscription id. */
  lives: Life[];
}

export function indexRun(trace: Trace): Run {
  const lives: Life[] = [];
  const ending = trace.cut ? "unrecorded" : "waiting";
  for (const record of trace.subscriptions) {
    const parent = record.parent === undefined ? undefined : lives[record.parent];
    const stage = trace.stages[record.stage];
    const life: Life = { id: record.id, stage, parent, children: [], steps: [], values: 0, ending };
    parent?.children.push(life);
    lives.push(life);
  }
  trace.events.forEach((event, step) => {
    if ("subscription" in event) record(lives[event.subscription], event, step);
    if (event.kind !== "http" || event.phase !== "response") return;
    const { direction, subscription, status = 0 } = trace.exchanges[event.exchange];
    const isRefused = direction === "outgoing" && status >= 400;
    if (isRefused && subscription !== undefined) lives[subscription].refusalStep = step;
  });
  return { trace, lives };
}

function record(life: Life, { kind }: TraceEvent, step: number): void {
  life.steps.push(step);
  if (kind === "value") life.values++;
  if (kind !== "complete" && kind !== "error" && kind !== "cancel") return;
  life.endStep = step;
  life.ending = kind === "complete" && life.values === 0 ? "empty" : kind;
}

/** The moment of a step. One past the last step stands for the end of the recording. */
export function pointOf(trace: Trace, step = trace.events.length): { at: number; step: number } {
  return { at: trace.events[step]?.at ?? trace.cut?.at ?? trace.duration, step };
}

/** A Mono's value is its whole answer, so one that has answered keeps nobody waiting. */
export function isWaiting(life: Life): boolean {
  return life.ending === "waiting" && !(life.stage.type === "Mono" && life.values > 0);
}

/** The line of the program that an event came from. */
export function lineOf({ trace, lives }: Run, step: number): number | undefined {
  const event: TraceEvent | undefined = trace.events[step];
  if (!event) return undefined;
  if ("subscription" in event) return lives[event.subscription].stage.line;
  switch (event.kind) {
    case "assemble":
      return trace.stages[event.stage].line;
    case "http":
      return trace.exchanges[event.exchange].line;
    case "log":
      return trace.console[event.entry].line;
    case "kafka":
    case "hold":
      return event.line;
    default:
      return undefined;
  }
}
