import type { Rule } from "../rule.ts";
import { originOfError } from "../trace-index.ts";
import { requestLine } from "../wording.ts";
import { refusingThread } from "./blocking-on-non-blocking-thread.ts";

export const unhandledError: Rule = function* (index) {
  for (const exchange of index.trace.exchanges) {
    const { direction, status, error } = exchange;
    if (direction !== "incoming" || status !== 500 || !error) continue;
    // The first is a status chosen on purpose, and the second has a rule of its own.
    if (error.name === "ResponseStatusException" || refusingThread(error.message)) continue;
    const lane = index.laneOf(exchange);
    const inChain = lane?.end?.kind === "error";
    const cause = error.message ? `${error.name} (${error.message})` : error.name;
    const fallback = inChain ? "Give the chain a fallback with onErrorResume" : "Catch it";
    yield {
      line: inChain ? originOfError(lane).stage.line : exchange.line,
      message:
        `Nothing handled ${cause}, so ${requestLine(exchange)} answered 500, which tells the ` +
        `caller nothing. ${fallback}, or turn it into a ResponseStatusException with a status that fits.`,
    };
  }
};
