import type { Rule } from "../rule.ts";
import { requestLine } from "../wording.ts";

const EMPTY_HANDLER = "onStatus: empty";

export const swallowedStatus: Rule = function* (index) {
  const swallowing = new Set<number | undefined>();
  for (const event of index.trace.events) {
    if (event.kind === "note" && event.text === EMPTY_HANDLER) swallowing.add(event.subscription);
  }
  for (const exchange of index.outgoing) {
    const { status = 0, subscription } = exchange;
    if (status < 400 || !swallowing.has(subscription)) continue;
    const { name, line } = index.laneOf(exchange)!.stage;
    // An entity carries its status, so the program can still tell.
    if (name.includes("Entity")) continue;
    yield {
      line,
      message:
        `${requestLine(exchange)} answered ${status}, but the onStatus handler completed with no ` +
        "error, so the response was read as a success. If the handler makes its error from the " +
        "body, there may be none: add defaultIfEmpty, or return response.createException(). " +
        "To treat this status as no result, use onErrorResume after the body.",
    };
  }
};
