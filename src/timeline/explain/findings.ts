import type { Stamp } from "../../trace/kafka.ts";
import { formatNumber, hasFailed, plural, shortErrorName } from "../format.ts";
import type { Target, Tone } from "../rows/row.ts";
import { abandonedStages } from "../rows/strands.ts";
import type { ViewName } from "../rows/views.ts";
import { isWaiting, type Life, type Run } from "../run.ts";

/** A fact about a run that is easy to miss, and where to see it. It is no judgement. */
export interface Finding {
  text: string;
  tone: Tone;
  view: ViewName;
  target: Target;
}

const MEANT_EMPTY = new Set(["then", "thenEmpty", "and", "Mono.when", "Mono.fromRunnable"]);

export function findingsOf(run: Run): Finding[] {
  const { trace, lives } = run;
  const findings: Finding[] = [];
  const add = (view: ViewName, tone: Tone, targets: Target[], text: (count: number) => string) => {
    if (targets.length > 0)
      findings.push({ view, tone, target: targets[0], text: text(targets.length) });
  };
  const chains = (ending: string) => (count: number) => `${plural(count, "chain")} ${ending}`;
  const requests = (ending: string) => (count: number) => `${plural(count, "request")} ${ending}`;

  const roots = lives.filter((life) => !life.parent);
  const failed = roots.filter(({ ending }) => ending === "error");
  const empty = roots.filter(
    ({ ending, stage }) => ending === "empty" && !MEANT_EMPTY.has(stage.name),
  );
  const abandoned = abandonedStages(trace.stages).map(({ id }): Target => ({
    kind: "stage",
    stage: id,
  }));
  add("marbles", "error", failed.map(lifeTarget), (count) => chains(failure(run, failed))(count));
  add("marbles", "warning", abandoned, chains("never subscribed"));
  add("marbles", "warning", empty.map(lifeTarget), chains("completed empty"));
  add("marbles", "warning", roots.filter(isWaiting).map(lifeTarget), chains("still waiting"));

  const outgoing = trace.exchanges.filter(({ direction }) => direction === "outgoing");
  const exchangeTarget = ({ id }: { id: number }): Target => ({ kind: "exchange", exchange: id });
  const cancelled = outgoing.filter((sent) => sent.ending === "cancelled" && !hasFailed(sent));
  add("requests", "error", outgoing.filter(hasFailed).map(exchangeTarget), requests("failed"));
  add("requests", "warning", cancelled.map(exchangeTarget), requests("cancelled"));

  const [drops, publishers, holds]: Target[][] = [[], [], []];
  trace.events.forEach((event, step) => {
    if (event.kind === "drop") drops.push({ kind: "event", step });
    if (event.kind === "value" && event.isPublisher && !lives[event.subscription].parent) {
      publishers.push({ kind: "event", step });
    }
    if (event.kind === "hold" && trace.threads[event.thread].nonBlocking)
      holds.push({ kind: "event", step });
  });
  add("marbles", "warning", drops, (count) => `${plural(count, "value")} dropped`);
  add(
    "marbles",
    "warning",
    publishers,
    (count) => `${plural(count, "publisher")} emitted as a value`,
  );
  add("threads", "error", holds, (count) =>
    count === 1
      ? "a non-blocking thread held"
      : `non-blocking threads held ${formatNumber(count)} times`,
  );
  const { sends = [], deliveries = [] } = trace.kafka ?? {};
  const records = (ending: string) => (count: number) => `${plural(count, "record")} ${ending}`;
  const eventTargets = (stamps: (Stamp | undefined)[]): Target[] =>
    stamps.flatMap((stamp) =>
      stamp && trace.events[stamp.step] ? { kind: "event", step: stamp.step } : [],
    );
  const written = (times: number) =>
    eventTargets(sends.filter((send) => send.records.length === times).map(({ fault }) => fault));
  const skips = deliveries.map(({ handling }) =>
    handling?.kind === "skipped" ? handling : undefined,
  );
  add("topics", "error", written(0), records("lost"));
  add("topics", "warning", written(2), records("written twice"));
  add("topics", "error", eventTargets(skips), records("skipped"));
  return findings;
}

function lifeTarget({ id, stage }: Life): Target {
  return { kind: "stage", stage: stage.id, subscription: id };
}

function failure({ trace }: Run, lives: Life[]): string {
  const errors = lives.map(({ endStep }) => trace.events[endStep!]);
  const names = new Set(errors.flatMap((event) => (event.kind === "error" ? event.name : [])));
  return names.size === 1 ? `failed: ${shortErrorName([...names][0])}` : "failed";
}
