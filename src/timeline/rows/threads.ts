import type { TraceEvent } from "../../trace/events.ts";
import type { ThreadRecord } from "../../trace/trace.ts";
import { formatTime, plural } from "../format.ts";
import { lineOf, pointOf, type Run } from "../run.ts";
import { gatherCrowds } from "./group.ts";
import { loadOf } from "./load.ts";
import { foldOf, type Mark, type Row, type RowOptions, type Span } from "./row.ts";

/** What one thread did. */
interface Activity {
  thread: ThreadRecord;
  marks: Mark[];
  holds: Span[];
  /** Stretches in which work waited for the thread, and how many tasks did. */
  delays: { from: number; step: number; tasks: number }[];
  lines: Set<number | undefined>;
}

/** A lane for each thread: what it ran, where it was held, and what had to wait for it. */
export function threadRows(run: Run, options: RowOptions): Row[] {
  const activities = activitiesOf(run).filter(({ marks }) => marks.length > 0);
  return gatherCrowds(activities, poolOf).flatMap((pool) => {
    if (pool.length === 1) return threadRow(run, pool[0], 0);
    const fold = foldOf(`pool ${pool[0].thread.name}`, false, options);
    const members = fold.isOpen ? pool.map((activity) => threadRow(run, activity, 1)) : [];
    return [{ ...poolRow(pool), key: fold.key, fold }, ...members];
  });
}

function poolOf({ thread }: Activity): string {
  return thread.name.replace(/\d+$/, "*");
}

function activitiesOf(run: Run): Activity[] {
  const { trace } = run;
  const activities = trace.threads.map((thread): Activity => ({
    thread,
    marks: [],
    holds: [],
    delays: [],
    lines: new Set(),
  }));
  let task: { mark: Mark; thread: number; first?: string } | undefined;
  trace.events.forEach((event, step) => {
    const activity = activities[event.thread];
    if (event.kind === "late") return addDelay(run, activity, event.at - event.waited, step);
    activity.lines.add(lineOf(run, step));
    if (event.kind === "hold" || event.kind === "release") {
      task = undefined;
      return event.kind === "hold"
        ? hold(run, activity, event.call, step)
        : release(run, activity, step);
    }
    if (task?.thread !== event.thread || task.mark.at !== event.at) {
      task = { mark: { at: event.at, step, shape: "work", tone: "value" }, thread: event.thread };
      activity.marks.push(task.mark);
    }
    const name = workName(run, event);
    if (name === undefined) return;
    task.first ??= name;
    task.mark.label = name === task.first ? name : `${task.first} → ${name}`;
  });
  for (const { holds, marks } of trace.cut ? [] : activities) {
    const endless = holds.find(({ to }) => to.step === trace.events.length);
    if (!endless) continue;
    const { to, tone, target } = endless;
    marks.push({ ...to, shape: "waiting", tone, label: "still held", target });
  }
  return activities;
}

const HTTP_WORK = {
  start: "request",
  sent: "request",
  response: "response",
  chunk: "response",
  end: undefined,
};

function workName({ lives }: Run, event: TraceEvent): string | undefined {
  switch (event.kind) {
    case "subscribe":
      return "subscribe";
    case "value":
    case "error":
      return lives[event.subscription].stage.name;
    case "cancel":
    case "log":
    case "kafka":
      return event.kind;
    case "http":
      return HTTP_WORK[event.phase];
    default:
      return undefined;
  }
}

function hold(
  { trace }: Run,
  { thread, marks, holds }: Activity,
  call: string,
  step: number,
): void {
  const tone = thread.nonBlocking ? "error" : "warning";
  const from = pointOf(trace, step);

  marks.push({ ...from, shape: "hold", tone });
  holds.push({
    from,
    to: pointOf(trace),
    look: "held",
    tone,
    labels: [`held by ${call}`, "held"],
    target: { kind: "event", step },
  });
}

function release({ trace }: Run, { holds }: Activity, step: number): void {
  const span = holds.findLast(({ to }) => to.step === trace.events.length);
  if (!span) return;
  const event = trace.events[span.from.step!];
  if (event.kind !== "hold") return;
  span.to = pointOf(trace, step);
  const length = formatTime(span.to.at - span.from.at);
  span.labels = [
    `held by ${event.call} · ${length}`,
    `${event.call} · ${length}`,
    `held ${length}`,
    length,
  ];
}

function addDelay({ trace }: Run, { delays }: Activity, from: number, step: number): void {
  const delay = { from, step, tasks: 1 };
  while (delays.length > 0 && trace.events[delays.at(-1)!.step].at > delay.from) {
    const overlapped = delays.pop()!;
    delay.from = Math.min(delay.from, overlapped.from);
    delay.tasks += overlapped.tasks;
  }
  delays.push(delay);
}

function threadRow({ trace }: Run, activity: Activity, depth: number): Row {
  const { thread, marks, holds, delays, lines } = activity;
  const waits = delays.map(({ from, step, tasks }): Span => ({
    from: { at: from },
    to: { at: trace.events[step].at },
    look: "bracket",
    tone: "error",
    labels: [`${plural(tasks, "task")} kept waiting`, `${tasks} waiting`],
    target: { kind: "event", step },
  }));
  return {
    key: `thread ${thread.name}`,
    label: thread.name,
    caption: thread.nonBlocking ? "must not block" : "may block",
    depth,
    lines: [...lines].filter((line) => line !== undefined),
    marks,
    spans: holds,
    brackets: waits.length > 0 ? [waits] : undefined,
  };
}

function poolRow(pool: Activity[]): Omit<Row, "key"> {
  const holds = pool.flatMap((activity) => activity.holds);
  const load = loadOf(
    holds.map(({ from, to, tone }) => ({ start: from.at, end: to.at, failed: tone === "error" })),
  );
  const row = { label: poolOf(pool[0]), caption: plural(pool.length, "thread"), depth: 0 };
  const lines = [...new Set(pool.flatMap((activity) => [...activity.lines]))];
  const shared = { ...row, lines: lines.filter((line) => line !== undefined), spans: [] };
  if (load.peak === 0) {
    const marks = pool.flatMap((activity) => activity.marks).sort((a, b) => a.step! - b.step!);
    return { ...shared, marks };
  }
  const summary = `up to ${plural(load.peakRunning, "thread")} held at once`;
  return { ...shared, marks: [], load: { ...load, summary } };
}
