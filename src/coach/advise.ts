import type { Trace } from "../trace/trace.ts";
import type { Rule } from "./rule.ts";
import { blockingOnNonBlockingThread } from "./rules/blocking-on-non-blocking-thread.ts";
import { clientPerRequest } from "./rules/client-per-request.ts";
import { failingRecoverer } from "./rules/failing-recoverer.ts";
import { missedByLatest } from "./rules/missed-by-latest.ts";
import { nestedPublisher } from "./rules/nested-publisher.ts";
import { neverSubscribed } from "./rules/never-subscribed.ts";
import { noTimeout } from "./rules/no-timeout.ts";
import { poisonRecord } from "./rules/poison-record.ts";
import { repeatedPost } from "./rules/repeated-post.ts";
import { resultDiscarded } from "./rules/result-discarded.ts";
import { retriedClientError } from "./rules/retried-client-error.ts";
import { swallowedStatus } from "./rules/swallowed-status.ts";
import { timeoutBelowRetry } from "./rules/timeout-below-retry.ts";
import { unacknowledgedRecord } from "./rules/unacknowledged-record.ts";
import { unhandledError } from "./rules/unhandled-error.ts";
import { unreadDeadLetters } from "./rules/unread-dead-letters.ts";
import { zipWithEmptySource } from "./rules/zip-with-empty-source.ts";
import { TraceIndex } from "./trace-index.ts";

const RULES = {
  "never-subscribed": neverSubscribed,
  "result-discarded": resultDiscarded,
  "nested-publisher": nestedPublisher,
  "blocking-on-non-blocking-thread": blockingOnNonBlockingThread,
  "no-timeout": noTimeout,
  "unhandled-error": unhandledError,
  "client-per-request": clientPerRequest,
  "repeated-post": repeatedPost,
  "retried-client-error": retriedClientError,
  "timeout-below-retry": timeoutBelowRetry,
  "zip-with-empty-source": zipWithEmptySource,
  "swallowed-status": swallowedStatus,
  "unacknowledged-record": unacknowledgedRecord,
  "unread-dead-letters": unreadDeadLetters,
  "failing-recoverer": failingRecoverer,
  "poison-record": poisonRecord,
  "missed-by-latest": missedByLatest,
} satisfies Record<string, Rule>;

export type RuleName = keyof typeof RULES;
export const RULE_NAMES = Object.keys(RULES) as RuleName[];

export interface Advice {
  rule: RuleName;
  line: number;
  message: string;
}

/** What went wrong in a run and how to mend it, in order of lines. A rule speaks once for a line. */
export function advise(trace: Trace): Advice[] {
  const index = new TraceIndex(trace);
  const advice: Advice[] = [];
  for (const rule of RULE_NAMES) {
    const lines = new Set<number>();
    for (const { line, message } of RULES[rule](index)) {
      if (line === undefined || lines.has(line)) continue;
      lines.add(line);
      advice.push({ rule, line, message });
    }
  }
  return advice.sort((a, b) => a.line - b.line);
}
