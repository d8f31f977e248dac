import type { Rule } from "../rule.ts";
import { hasFailed } from "../trace-index.ts";

const REFUSAL = /are blocking, which is not supported in thread (\S+)/;

const MOVE_IT =
  "Wrap work that has to block in Mono.fromCallable, with subscribeOn(Schedulers.boundedElastic()).";

/** The thread on which Reactor refused `block()`, if that is what the message says. */
export function refusingThread(message: string | null | undefined): string | undefined {
  return REFUSAL.exec(message ?? "")?.[1];
}

export const blockingOnNonBlockingThread: Rule = function* ({ trace, lanes }) {
  for (const event of trace.events) {
    if (event.kind !== "hold" || !trace.threads[event.thread].nonBlocking) continue;
    yield {
      line: event.line,
      message:
        `${event.call} held ${trace.threads[event.thread].name}, one of a few threads that all ` +
        `work shares, so everything else on it had to wait. To pause, use delayElement or Mono.delay. ${MOVE_IT}`,
    };
  }

  const refusals = lanes.flatMap((lane) => {
    const thread = lane.end?.kind === "error" && refusingThread(lane.end.message);
    return thread && !lane.children.some(hasFailed) ? { thread, line: lane.stage.line } : [];
  });
  // Thrown outside any chain, as in an endpoint's own code.
  if (refusals.length === 0) {
    for (const { error, line } of [...trace.exchanges, { ...trace, line: trace.error?.line }]) {
      const thread = refusingThread(error?.message);
      if (thread) refusals.push({ thread, line });
    }
  }
  for (const { thread, line } of refusals) {
    yield {
      line,
      message:
        `block() was called on ${thread}, a thread that must never wait, so Reactor threw an error. ` +
        `Return the Mono and join it to the chain with flatMap. ${MOVE_IT}`,
    };
  }
};
