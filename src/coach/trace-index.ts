import type { TraceEvent } from "../trace/events.ts";
import type { Exchange } from "../trace/exchange.ts";
import type { Stage, SubscriptionRecord, Trace } from "../trace/trace.ts";

/** One subscription, joined to its stage, its neighbours and what became of it. */
export interface Lane {
  stage: Stage;
  /** The next one downstream. */
  parent?: Lane;
  /** How many lie downstream. */
  depth: number;
  /** What it subscribed to, in order. */
  children: Lane[];
  subscriber?: SubscriptionRecord["subscriber"];
  values: number;
  /** Missing if it was still going when the trace ended. */
  end?: Extract<TraceEvent, { subscription: number }>;
  endStep?: number;
}

/** A trace, with the links that rules follow. */
export class TraceIndex {
  readonly lanes: Lane[] = [];
  readonly outgoing: Exchange[];

  constructor(readonly trace: Trace) {
    this.outgoing = trace.exchanges.filter(({ direction }) => direction === "outgoing");
    for (const { stage, parent, subscriber } of trace.subscriptions) {
      const lane: Lane = {
        stage: trace.stages[stage],
        parent: parent === undefined ? undefined : this.lanes[parent],
        depth: parent === undefined ? 0 : this.lanes[parent].depth + 1,
        children: [],
        subscriber,
        values: 0,
      };
      lane.parent?.children.push(lane);
      this.lanes.push(lane);
    }
    trace.events.forEach((event, step) => {
      if (event.kind === "value") this.lanes[event.subscription].values++;
      if (event.kind !== "complete" && event.kind !== "error" && event.kind !== "cancel") return;
      Object.assign(this.lanes[event.subscription], { end: event, endStep: step });
    });
  }

  laneOf({ subscription }: Exchange): Lane | undefined {
    return subscription === undefined ? undefined : this.lanes[subscription];
  }

  /** A stage and those that it was called on, back to the source. */
  chainOf(last: Stage): Stage[] {
    const chain = [last];
    for (let { upstream } = last; upstream !== undefined; { upstream } = chain.at(-1)!) {
      chain.push(this.trace.stages[upstream]);
    }
    return chain;
  }
}

/** Deeper than this is a recursion, where following every lane to its end would be slow. */
const DEEPEST = 200;

/** A lane and all those downstream of it. For one that lies too deep to judge, none. */
export function downstreamFrom(first: Lane | undefined): Lane[] {
  if (!first || first.depth > DEEPEST) return [];
  const lanes: Lane[] = [];
  for (let lane: Lane | undefined = first; lane; lane = lane.parent) lanes.push(lane);
  return lanes;
}

/** Whether it is certain that no lane passes the test, from this one to the chain's end. */
export function noneDownstream(first: Lane, test: (lane: Lane) => boolean): boolean {
  return first.depth <= DEEPEST && !downstreamFrom(first).some(test);
}

/** The lane in which the error that ended `lane` arose. */
export function originOfError(lane: Lane): Lane {
  let origin = lane;
  for (;;) {
    const source = origin.children.findLast(hasFailed);
    // An earlier error was dealt with, and this lane later failed by itself.
    if (!source || source.end?.at !== origin.end?.at) return origin;
    origin = source;
  }
}

export function hasFailed({ end }: Lane): boolean {
  return end?.kind === "error";
}
