import type {
  KafkaConsumer,
  KafkaDelivery,
  KafkaTrace,
  Membership,
  Stamp,
} from "../../trace/kafka.ts";
import { formatTime, plural } from "../format.ts";
import { pointOf, type Run } from "../run.ts";
import { linesOf, type Mark, type Row, type Span } from "./row.ts";

const DEPARTURES: Partial<Record<Membership["kind"], string>> = {
  stopped: "stopped",
  crashed: "crashed",
  expired: "session over",
  evicted: "put out",
};

const OUTCOMES = {
  skipped: "skipped",
  recovered: "recovered",
  "recovery-failed": "recoverer failed",
};

/** `{"id":1,"dish":"Dal"}` becomes `1, Dal`: on a mark, the data is what differs. */
export function shortContent(value: string | null): string {
  return (
    value
      ?.replace(/"\w+":/g, "")
      .replace(/["{}]/g, "")
      .replaceAll(/, ?/g, ", ") ?? "null"
  );
}

/** A lane for what is written to each topic, and one for what each consumer does. */
export function topicRows(run: Run): Row[] {
  const { kafka, events } = run.trace;
  if (!kafka) return [];
  // The logs below the lanes show the topics that stayed empty, and who read them.
  const topics = kafka.topics
    .map(({ name, partitions }) => topicLane(kafka, name, partitions))
    .filter(({ marks }) => marks.length > 0);
  const consumers = kafka.consumers
    .filter((consumer) => topics.some(({ label }) => consumer.topics.includes(label)))
    .map((consumer) => consumerLane(run, kafka, consumer));
  const lanes = [...topics, ...consumers];
  const isRecorded = ({ step = 0 }: { step?: number }): boolean => step < events.length;
  return lanes.map((lane, index) => ({
    ...lane,
    isApart: index === topics.length,
    marks: lane.marks.filter(isRecorded).sort((a, b) => a.step! - b.step!),
    spans: lane.spans
      .filter(({ from }) => isRecorded(from))
      .sort((a, b) => a.from.step! - b.from.step!),
  }));
}

function mark({ at, step }: Stamp, shape: Mark["shape"], tone: Mark["tone"], label?: string): Mark {
  return { at, step, shape, tone, label };
}

function topicLane(kafka: KafkaTrace, topic: string, partitions: number): Row {
  const sends = kafka.sends.filter((send) => send.topic === topic);
  const writes = kafka.records
    .filter((record) => record.topic === topic)
    .map((record) => mark(record, "value", "value", shortContent(record.value)));
  const faults = new Map(
    sends.flatMap(({ fault }) => (fault ? [[fault.step, fault] as const] : [])),
  );
  const losses = [...faults.values()].map((fault) =>
    mark(fault, "drop", "warning", fault.kind === "lost-ack" ? "ack lost" : "write lost"),
  );
  const caption = plural(partitions, "partition");
  return {
    key: `topic ${topic}`,
    label: topic,
    caption,
    depth: 0,
    lines: linesOf(sends),
    marks: [...writes, ...losses],
    spans: [],
  };
}

function consumerLane(run: Run, kafka: KafkaTrace, consumer: KafkaConsumer): Row {
  const isOwn = (entry: { consumer: number }): boolean => entry.consumer === consumer.id;
  const deliveries = kafka.deliveries.filter(isOwn);
  const memberships = kafka.memberships.filter(isOwn);
  const commits = kafka.moves.filter(isOwn).flatMap((move) => {
    if (move.kind === "refused") return mark(move, "drop", "error", "commit refused");
    return move.kind === "commit" ? mark(move, "commit", "success") : [];
  });
  const changes = memberships.flatMap((change) => {
    const departure = DEPARTURES[change.kind];
    return departure ? mark(change, "cancel", "warning", departure) : [];
  });
  const wasIdle = memberships.every(({ partitions }) => partitions.length === 0);
  return {
    key: `consumer ${consumer.id}`,
    label: consumer.name,
    caption: wasIdle ? "idle: no partition" : `reads ${consumer.topics.join(", ")}`,
    depth: 0,
    lines: linesOf([consumer]),
    marks: [
      ...deliveries.flatMap((delivery) => deliveryMarks(kafka, delivery)),
      ...commits,
      ...changes,
    ],
    spans: deliveries.flatMap((delivery) => deliverySpans(run, delivery)),
  };
}

function deliveryMarks({ records }: KafkaTrace, delivery: KafkaDelivery): Mark[] {
  const { end, ending, error, handling } = delivery;
  const marks = [mark(delivery, "value", "value", shortContent(records[delivery.record].value))];
  if (end && error)
    marks.push(mark(end, "error", "error", ending === "unreadable" ? "unreadable" : undefined));
  if (end && ending === "nacked") marks.push(mark(end, "note", "warning", "nack"));
  if (handling && handling.kind !== "retry")
    marks.push(
      mark(
        handling,
        "note",
        handling.kind === "recovered" ? "accent" : "error",
        OUTCOMES[handling.kind],
      ),
    );
  return marks;
}

function deliverySpans({ trace }: Run, delivery: KafkaDelivery): Span[] {
  const { at, step, end = pointOf(trace), error, handling } = delivery;
  const spans: Span[] = [];
  if (end.at > at)
    spans.push({ from: { at, step }, to: end, look: "life", tone: error ? "error" : "value" });
  if (handling?.kind === "retry" && handling.backOff > 0) {
    const length = formatTime(handling.backOff);
    const to = { at: Math.min(handling.at + handling.backOff, trace.duration) };
    const target = { kind: "event", step: handling.step } as const;
    spans.push({
      from: handling,
      to,
      look: "pause",
      tone: "warning",
      labels: [`back-off ${length}`, length],
      target,
    });
  }
  return spans;
}
