import { NO_CAUSE, type TraceEvent } from "../../trace/events.ts";
import { formatNumber, stageName } from "../format.ts";
import type { Run } from "../run.ts";
import { describeStep } from "./describe.ts";

/** One link in a chain of causes. */
interface Cause {
  step: number;
  at: number;
  text: string;
}

export interface Causes {
  /** From the event itself back towards the start of the run. */
  links: Cause[];
  /** Every event that the links stand for. */
  steps: Set<number>;
  hasEarlier: boolean;
}

const MOST_LINKS = 10;
const MOST_NAMES = 3;

/** Why an event happened. A signal that merely passed through several stages is told once. */
export function causesOf(run: Run, step: number): Causes {
  const { events } = run.trace;
  const links: Cause[] = [];
  const steps = new Set<number>();
  let next = step;
  while (next !== NO_CAUSE && links.length < MOST_LINKS) {
    const sweep = [next];
    next = causeOf(events, next);
    while (next !== NO_CAUSE && isSameSignal(events[next], events[sweep[0]])) {
      sweep.unshift(next);
      next = causeOf(events, next);
    }
    sweep.forEach((member) => steps.add(member));
    const { at } = events[sweep[0]];
    links.push({ step: sweep[0], at, text: describeSweep(run, sweep) });
  }
  return { links, steps, hasEarlier: next !== NO_CAUSE };
}

/** Skips the bookkeeping that comes with every signal, unless it waited and so was the reason. */
function causeOf(events: readonly TraceEvent[], step: number): number {
  let { cause } = events[step];
  const isSkipped = () => isRoutine(events, cause) || isSamePassage(events[cause], events[step]);
  while (cause !== NO_CAUSE && isSkipped()) cause = events[cause].cause;
  return cause;
}

function isRoutine(events: readonly TraceEvent[], step: number): boolean {
  const event = events[step];
  const isPrompt = event.cause !== NO_CAUSE && events[event.cause].at === event.at;
  if (event.kind === "http") return event.phase === "sent" && isPrompt;
  return event.kind === "request" && isPrompt;
}

/** A short response has its status, its body and its end at one instant. The last tells all. */
function isSamePassage(earlier: TraceEvent, later: TraceEvent): boolean {
  if (earlier.kind !== "http" || later.kind !== "http") return false;
  return (
    earlier.exchange === later.exchange && earlier.at === later.at && earlier.phase !== "start"
  );
}

function isSameSignal(earlier: TraceEvent, later: TraceEvent): boolean {
  if (earlier.at !== later.at) return false;
  if (earlier.kind === "value") return later.kind === "value" && earlier.text === later.text;
  if (earlier.kind === "error") {
    return (
      later.kind === "error" && earlier.name === later.name && earlier.message === later.message
    );
  }
  return earlier.kind === later.kind && ["subscribe", "complete", "cancel"].includes(earlier.kind);
}

function describeSweep(run: Run, [first, ...rest]: number[]): string {
  const text = describeStep(run, first);
  const names = rest.flatMap((step) => {
    const event = run.trace.events[step];
    return "subscription" in event ? stageName(run.lives[event.subscription].stage) : [];
  });
  if (names.length === 0) return text;
  const { kind } = run.trace.events[first];
  const route = kind === "subscribe" || kind === "cancel" ? "up" : "down";
  const stages =
    names.length > MOST_NAMES ? `${formatNumber(names.length)} stages` : names.join(", ");
  return `${text.replace(/\.?$/, ".")} That went ${route} through ${stages}.`;
}
