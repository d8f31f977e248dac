import { type Attempt, retriedRequests } from "../attempts.ts";
import type { Rule } from "../rule.ts";
import { hasFailed } from "../trace-index.ts";
import { requestLine } from "../wording.ts";

/** These can pass: a token is renewed, a conflict or a lock clears, the rush ends. */
const WORTH_RETRYING = new Set([401, 408, 409, 423, 425, 429]);

export const retriedClientError: Rule = function* (index) {
  for (const { retry, attempts } of retriedRequests(index)) {
    const { exchange } = attempts.at(-1)!;
    const { status = 0 } = exchange;
    // If the last attempt got another answer, asking again was of use.
    if (status < 400 || status >= 500 || WORTH_RETRYING.has(status)) continue;
    const causedARetry = (attempt: Attempt): boolean =>
      attempt.exchange.status === status && attempt.path.every(hasFailed);
    if (!attempts.slice(0, -1).some(causedARetry)) continue;
    yield {
      line: retry.stage.line,
      message:
        `${requestLine(exchange)} was tried again after a ${status}, and got the same answer. ` +
        `A ${status} says that the request itself is wrong. Use retryWhen with a filter, so that ` +
        "only 5xx responses, timeouts and broken connections are retried.",
    };
  }
};
