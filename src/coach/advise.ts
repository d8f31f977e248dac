import type { Trace } from "../trace/trace.ts";

export type RuleName =
  | "never-subscribed"
  | "result-discarded"
  | "nested-publisher"
  | "blocking-on-non-blocking-thread"
  | "no-timeout"
  | "unhandled-error"
  | "client-per-request"
  | "repeated-post"
  | "retried-client-error"
  | "timeout-below-retry"
  | "zip-with-empty-source"
  | "swallowed-status";

export interface Advice {
  rule: RuleName;
  line: number;
  message: string;
}

export function advise(_trace: Trace): Advice[] {
  return [];
}
