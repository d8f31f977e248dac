/** Where an event stands in a run. */
export interface Moment {
  /** Virtual milliseconds since the run began. */
  at: number;
  /** An index into `Trace.threads`. */
  thread: number;
  /** The step of the event that led to this one, or `NO_CAUSE`. */
  cause: number;
}

export const NO_CAUSE = -1;

/** What passes between a stage and its subscriber. `subscription` indexes `Trace.subscriptions`. */
export type Signal = { subscription: number } & (
  | { kind: "subscribe" }
  /** Demand going upstream. An unbounded request has no amount. */
  | { kind: "request"; amount?: number }
  /** A value that is itself a publisher names its last stage, if that is in the trace. */
  | { kind: "value"; text: string; isPublisher?: true; publisher?: number }
  | { kind: "complete" }
  | { kind: "error"; name: string; message: string | null }
  | { kind: "cancel" }
  /** The stage threw a value away: for lack of demand, or because it came after the end. */
  | { kind: "drop"; text: string }
  /** A decision that sends no signal, such as an error handler that did not match. */
  | { kind: "note"; text: string }
);

export type Happening =
  | Signal
  /** An operator was called, which builds a stage and runs nothing. */
  | { kind: "assemble"; stage: number }
  | { kind: "http"; exchange: number; phase: ExchangePhase }
  /** `entry` indexes `Trace.console`. */
  | { kind: "log"; entry: number }
  /** Something in `Trace.kafka`, whose entries name their steps, in a sentence. */
  | { kind: "kafka"; text: string; line?: number }
  /** A blocking call, such as `Thread.sleep` or `block()`, began to hold the thread. */
  | { kind: "hold"; call: string; line?: number }
  | { kind: "release" }
  /** A task began `waited` ms late, because its thread was held. */
  | { kind: "late"; waited: number };

export type ExchangePhase = "start" | "sent" | "response" | "chunk" | "end";

/** An event's index in `Trace.events` is its step: steps order what happens at one instant. */
export type TraceEvent = Moment & Happening;
