import type { TraceEvent } from "../trace/events.ts";
import type { Exchange } from "../trace/exchange.ts";
import type { Stage, SubscriptionRecord, Trace } from "../trace/trace.ts";

/** One subscription, joined to its stage, its neighbours and what became of it. */
export interface Lane {
  stage: Stage;
  /** The next one downstream. */
  parent?: Lane;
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

/** A lane and all those downstream of it. */
export function downstreamFrom(first: Lane | undefined): Lane[] {
  const lanes: Lane[] = [];
  for (let lane = first; lane; lane = lane.parent) lanes.push(lane);
  return lanes;
}

/** The lane in which the error that ended `lane` arose. */
export function originOfError(lane: Lane): Lane {
  const failed = (child: Lane): boolean => child.end?.kind === "error";
  let origin = lane;
  for (let next: Lane | undefined = lane; next; next = next.children.findLast(failed)) {
    origin = next;
    // It had the source's error in hand, dealt with it, and later failed by itself.
    const source = next.children.findLast(failed);
    if (source && source.end?.at !== next.end?.at) break;
  }
  return origin;
}
