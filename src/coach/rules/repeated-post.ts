import type { Exchange } from "../../trace/exchange.ts";
import { retriedRequests } from "../attempts.ts";
import type { Finding, Rule } from "../rule.ts";
import { downstreamFrom, type TraceIndex } from "../trace-index.ts";
import { requestLine } from "../wording.ts";

export const repeatedPost: Rule = function* (index) {
  const byRetry = new Set<Exchange>();
  for (const { retry, attempts } of retriedRequests(index)) {
    const sent = attempts.map(({ exchange }) => exchange);
    for (const repeat of sent.slice(1)) byRetry.add(repeat);
    if (!sent.slice(0, -1).some(mayHaveActed)) continue;
    yield {
      line: retry.stage.line,
      message:
        `${retry.stage.name} sent ${requestLine(sent[0])} ${sent.length} times. A call that fails ` +
        "or times out may still have done its work, so the service can do it twice. Retry only " +
        "what is safe to repeat, or send an Idempotency-Key header that the service honours.",
    };
  }
  yield* subscribedAgain(index, byRetry);
};

function* subscribedAgain(index: TraceIndex, byRetry: Set<Exchange>): Iterable<Finding> {
  const seen = new Set<string>();
  for (const exchange of index.outgoing) {
    if (byRetry.has(exchange) || !mayHaveActed(exchange)) continue;
    const lanes = downstreamFrom(index.laneOf(exchange));
    if (lanes.length === 0 || lanes.some(({ stage }) => stage.name.startsWith("repeat"))) continue;
    const { id, type, line } = lanes[0].stage;
    const key = [id, exchange.serving, exchange.requestBody].join(" ");
    if (seen.has(key)) {
      yield {
        line: exchange.line ?? line,
        message:
          `${requestLine(exchange)} was sent again, because this ${type} was subscribed to more ` +
          "than once, and each subscription is a new request. Subscribe once and use the " +
          "result twice, or add cache(), which keeps errors too.",
      };
    }
    seen.add(key);
  }
}

/** Whether the service may have done something that a repeat would do again. */
function mayHaveActed({ method, sentAt, status = 0, requestHeaders }: Exchange): boolean {
  const wasRefused = sentAt === undefined || (status >= 400 && status < 500);
  const hasKey = Object.keys(requestHeaders).some((name) => /idempoten/i.test(name));
  return method === "POST" && !wasRefused && !hasKey;
}
