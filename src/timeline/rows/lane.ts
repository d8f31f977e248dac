import type { Stage, Trace } from "../../trace/trace.ts";
import { formatNumber, phrase, shortErrorName, shortValue, stageName } from "../format.ts";
import { isWaiting, type Life, pointOf, type Run } from "../run.ts";
import { isTimeout, timeoutBracket } from "./guards.ts";
import { linesOf, type Mark, type Row, type RowOptions, type Span } from "./row.ts";
import type { Strand } from "./strands.ts";

/** The lane of one stage: what passed between it and its subscriber. */
export function laneOf(run: Run, strand: Strand, depth: number, options: RowOptions): Row {
  const { key, stage, lives } = strand;
  const built: Mark = { ...pointOf(run.trace, stage.step), shape: "assemble", tone: "plain" };
  const target = { kind: "stage", stage: stage.id, subscription: lives.at(-1)?.id } as const;
  const row = { key, ...namesOf(stage), depth, lines: linesOf([stage]), target };
  if (lives.length === 0) {
    const ghost: Span = { from: built, to: pointOf(run.trace), look: "ghost", tone: "plain" };
    const label = absenceOf(run, strand);
    return { ...row, marks: [{ ...built, tone: "warning", label, target }], spans: [ghost] };
  }

  const marks = options.assembly ? [built] : [];
  for (const life of lives) addMarks(marks, run, life, options);
  marks.sort((a, b) => a.step! - b.step!);
  const timeouts = lives.filter(isTimeout).map((life) => timeoutBracket(run, life));
  return {
    ...row,
    caption: phrase(
      row.caption,
      lives.length > 1 && `subscribed ${formatNumber(lives.length)} times`,
    ),
    marks,
    spans: lives.map((life) => lifeline(run, life)),
    brackets: timeouts.length > 0 ? [timeouts] : undefined,
  };
}

/** A request is known by its path, not by how its body is read. */
export function namesOf(stage: Stage): Pick<Row, "label" | "caption"> {
  const isRequest = /^[A-Z]+ (\/|http)/.test(stage.detail ?? "");
  return isRequest ? { label: stage.detail!, caption: stage.name } : { label: stageName(stage) };
}

function absenceOf({ trace }: Run, { stage }: Strand): string {
  if (stage.subscribed === 0) return "never subscribed";
  return trace.cut ? "not recorded here" : "not subscribed here";
}

function lifeline({ trace }: Run, life: Life): Span {
  const isOpen = isWaiting(life) || life.ending === "unrecorded";
  const to = pointOf(trace, isOpen ? undefined : (life.endStep ?? life.steps.at(-1)));
  return { from: pointOf(trace, life.steps[0]), to, look: "life", tone: "plain" };
}

function addMarks(marks: Mark[], { trace }: Run, life: Life, options: RowOptions): void {
  for (const step of life.steps) {
    if (trace.events[step].kind !== "request" || options.demand)
      marks.push(signalMark(trace, step, life));
  }
  const refusal = life.refusalStep === undefined ? undefined : trace.events[life.refusalStep];
  // An error status is easy to miss where no error signal follows it.
  if (refusal?.kind === "http" && life.ending !== "error") {
    const label = `status ${trace.exchanges[refusal.exchange].status}`;
    marks.push({ ...pointOf(trace, life.refusalStep), shape: "note", tone: "error", label });
  }
  const end = pointOf(trace);
  const target = { kind: "stage", stage: life.stage.id, subscription: life.id } as const;
  if (isWaiting(life)) {
    marks.push({ ...end, shape: "waiting", tone: "warning", label: "still waiting", target });
  } else if (life.ending === "unrecorded") {
    marks.push({ ...end, shape: "cut", tone: "plain", target });
  }
}

function signalMark({ events, stages }: Trace, step: number, life: Life): Mark {
  const event = events[step];
  const mark = (shape: Mark["shape"], tone: Mark["tone"], label?: string): Mark => {
    return { at: event.at, step, shape, tone, label };
  };
  switch (event.kind) {
    case "value":
      if (event.publisher !== undefined && stages[event.publisher].subscribed === 0) {
        return mark("value", "warning", `an unsubscribed ${stages[event.publisher].type}`);
      }
      return mark("value", "value", shortValue(event.text));
    case "request":
      return mark("demand", "accent", event.amount?.toString() ?? "∞");
    case "complete":
      if (life.ending === "empty") return mark("empty", "warning", "empty");
      return mark("complete", "success");
    case "error":
      return mark("error", "error", shortErrorName(event.name));
    case "cancel":
      // Cancelling a Mono that has answered is routine, and loses nothing.
      if (life.stage.type === "Mono" && life.values > 0) return mark("cancel", "plain");
      return mark("cancel", "warning", "cancelled");
    case "drop":
      return mark("drop", "warning", `dropped ${shortValue(event.text)}`);
    case "note":
      return mark("note", "accent", event.text);
    default:
      return mark("subscribe", "plain");
  }
}
