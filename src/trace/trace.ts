import type { BreakerRecord } from "./breaker.ts";
import type { DataTrace } from "./data.ts";
import type { TraceEvent } from "./events.ts";
import type { Client, Exchange } from "./exchange.ts";
import type { ServerKind } from "./scenario.ts";
import type { KafkaTrace } from "./kafka.ts";
import type { TestResult } from "./tests.ts";

/** All that happened in one run, as plain data that survives JSON. Lines count from 1. */
export interface Trace {
  outcome: Outcome;
  /** Why the outcome is not `completed`. */
  error?: RunError;
  /** The virtual time of the last thing that happened. */
  duration: number;
  events: TraceEvent[];
  stages: Stage[];
  subscriptions: SubscriptionRecord[];
  threads: ThreadRecord[];
  exchanges: Exchange[];
  clients: Client[];
  console: ConsoleEntry[];
  serviceRecords: ServiceRecord[];
  /** Set if the program has a repository or uses Redis. */
  data?: DataTrace;
  breakers?: BreakerRecord[];
  /** The program's own tests, in the order that they ran. */
  tests?: TestResult[];
  /** Missing unless the program used Kafka. */
  kafka?: KafkaTrace;
  /** Set if the program started a server. */
  server?: ServerRecord;
  /**
   * Set when the run outgrew the trace. From `at` on, events, stages and subscriptions are only
   * counted. Exchanges, the console and service records are always whole.
   */
  cut?: { at: number; omittedEvents: number };
}

/** `failed` is an uncaught error, `stopped` a limit, and `invalid` a program that does not compile. */
export type Outcome = "completed" | "failed" | "stopped" | "invalid";

export interface RunError {
  message: string;
  line?: number;
  /** The main thread was still waiting when nothing was left to run. */
  isEndlessWait?: true;
}

/** One operator call in the program. The libraries' own inner stages are not recorded. */
export interface Stage {
  id: number;
  /** The operator as the program spells it: `map`, `Mono.zip`, `bodyToMono`. */
  name: string;
  type: "Mono" | "Flux";
  /** Its plain arguments, in short: `1s`, `fixedDelay(2, 200ms)`, `GET /ratings`. */
  detail?: string;
  /** Its first `Duration` argument, in ms. */
  millis?: number;
  line?: number;
  /** The stage that it was called on. */
  upstream?: number;
  /** The stages passed to it as arguments. */
  inputs?: number[];
  /** The step of its `assemble` event. */
  step: number;
  /** Totals over all its subscriptions, which stay right when the trace is cut. */
  subscribed: number;
  values: number;
  /** Set if the program threw this publisher away, or turned it into text. */
  fate?: "dropped" | "printed";
}

/** One subscription to one stage. */
export interface SubscriptionRecord {
  id: number;
  stage: number;
  /** The subscription that made this one: the next stage down. A final subscriber has none. */
  parent?: number;
  /** For the last stage of a chain, what subscribed: `subscribe`, `block`, `GET /desk/{ward}`. */
  subscriber?: {
    name: string;
    line?: number;
    /** How long it would wait, as in `block(timeout)`. */
    millis?: number;
  };
}

export interface ThreadRecord {
  name: string;
  /** Event loops and the `parallel` and `single` schedulers, where nothing should block. */
  nonBlocking: boolean;
}

export interface ServerRecord {
  kind: ServerKind;
  /** Spring Boot starts a server for any application, even one with nothing to answer. */
  hasEndpoints?: true;
  /** How many threads answer requests. Virtual threads have no limit. */
  threads?: number;
  /** How many of them were held by a blocking call, from each `at` on. */
  busy: { at: number; count: number }[];
}

export interface ConsoleEntry {
  at: number;
  step: number;
  text: string;
  level: "info" | "warn" | "error";
  /** `framework` is a log line of the simulated Spring or Reactor; all else is the program's. */
  source: "program" | "framework";
  line?: number;
}

/** Something that a mocked service did, such as saving a review. */
export interface ServiceRecord {
  at: number;
  /** The host, such as `cinego.test`. */
  service: string;
  /** What kind of thing it made: `review`, `booking`. */
  kind: string;
  data: Record<string, string | number | boolean | null>;
}

/** The trace of a run in which nothing has happened yet. */
export function emptyTrace(): Trace {
  return {
    outcome: "completed",
    duration: 0,
    events: [],
    stages: [],
    subscriptions: [],
    threads: [],
    exchanges: [],
    clients: [],
    console: [],
    serviceRecords: [],
  };
}
