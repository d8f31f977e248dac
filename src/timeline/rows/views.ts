import type { TraceEvent } from "../../trace/events.ts";
import type { Run } from "../run.ts";
import { marbleRows } from "./marbles.ts";
import { requestRows } from "./requests.ts";
import type { Row, RowOptions } from "./row.ts";
import { threadRows } from "./threads.ts";
import { topicRows } from "./topics.ts";

export type ViewName = "requests" | "marbles" | "threads" | "topics" | "events";

export interface View {
  title: string;
  rows(run: Run, options: RowOptions): Row[];
  /** Whether stepping stops at an event. */
  shows(event: TraceEvent, options: RowOptions): boolean;
  /** The part of the ruler that is kept for time, however much room marks and labels want. */
  timeShare: number;
  /** What to say when there are no rows. */
  nothing: string;
}

export const VIEWS: Record<ViewName, View> = {
  requests: {
    title: "Requests",
    rows: requestRows,
    timeShare: 1,
    shows: (event) => event.kind === "http" && event.phase !== "sent",
    nothing: "No request was sent.",
  },
  marbles: {
    title: "Marbles",
    rows: marbleRows,
    timeShare: 0.25,
    shows: (event, { demand, assembly }) => {
      if (event.kind === "request") return demand;
      if (event.kind === "assemble") return assembly;
      return "subscription" in event || event.kind === "log";
    },
    nothing: "No Mono or Flux was built.",
  },
  threads: {
    title: "Threads",
    rows: threadRows,
    timeShare: 0.5,
    shows: (event) => event.kind !== "request" && event.kind !== "assemble",
    nothing: "No thread had anything to do.",
  },
  topics: {
    title: "Topics",
    rows: topicRows,
    timeShare: 0.2,
    shows: (event) => event.kind === "kafka",
    nothing: "No record was written.",
  },
  events: {
    title: "Events",
    // The table draws no rows, but plays at the pace of the marbles.
    rows: marbleRows,
    timeShare: 0.25,
    shows: () => true,
    nothing: "Nothing happened.",
  },
};

/** A run that did not use Kafka has no tab for it. */
export function viewsOf({ trace }: Run): ViewName[] {
  return (Object.keys(VIEWS) as ViewName[]).filter((name) => name !== "topics" || trace.kafka);
}

export function firstView({ trace }: Run): ViewName {
  if (trace.kafka) return "topics";
  if (trace.breakers || trace.data?.operations.length) return "requests";
  if (trace.exchanges.some(({ direction }) => direction === "outgoing")) return "requests";
  if (trace.stages.length > 0 || trace.events.length === 0) return "marbles";
  return trace.exchanges.length > 0 ? "requests" : "threads";
}
