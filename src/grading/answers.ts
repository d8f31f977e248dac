import type { Exchange } from "../trace/exchange.ts";
import type { Trace } from "../trace/trace.ts";
import type { Expectation, Shortfall } from "./grade.ts";

const LONGEST_QUOTE = 200;

/** The exchange that the scenario's call at `index` led to. */
export function exchangeOfCall(trace: Trace, index: number): Exchange | undefined {
  return trace.exchanges.find((exchange) => exchange.call === index);
}

/** The scenario's calls are answered with status 200 and these bodies, in order. */
export function answers(bodies: string[], advice: string): Expectation {
  return (trace) =>
    bodies
      .map((body, index) => missedBody(exchangeOfCall(trace, index), body, advice))
      .find(Boolean);
}

export function missedBody(
  exchange: Exchange | undefined,
  body: string,
  advice: string,
): Shortfall | undefined {
  if (exchange?.status === 200 && exchange.responseBody === body) return undefined;
  return {
    expected: `Status 200 and \`${body}\``,
    actual: describeAnswer(exchange),
    advice: adviceForAnyProblem(exchange) ?? advice,
  };
}

/** The scenario's first call is answered, with any status, within `millis`. */
export function answersWithin(millis: number, advice: string): Expectation {
  return (trace) => {
    const exchange = exchangeOfCall(trace, 0);
    const took = exchange?.end === undefined ? undefined : exchange.end - exchange.start;
    if (took !== undefined && took <= millis) return undefined;
    return {
      expected: `An answer within ${millis} ms.`,
      actual: took === undefined ? "No answer came." : `It took ${took} ms.`,
      advice,
    };
  };
}

function describeAnswer(exchange: Exchange | undefined): string {
  if (exchange?.status === undefined) return "No answer came.";
  const { status, error, responseBody } = exchange;
  if (error) return `Status ${status}, because of \`${error.name}: ${error.message}\``;
  if (!responseBody) return `Status ${status} and an empty body.`;
  const ellipsis = responseBody.length > LONGEST_QUOTE ? "…" : "";
  return `Status ${status} and \`${responseBody.slice(0, LONGEST_QUOTE)}${ellipsis}\``;
}

function adviceForAnyProblem(exchange: Exchange | undefined): string | undefined {
  if (!exchange || exchange.status === 404 || exchange.status === 405) {
    return "No endpoint of yours took this request. Compare your method and path with the statement.";
  }
  if (exchange.status === 200 && !exchange.responseBody) {
    return "Your endpoint gave Spring nothing to send. Either it did not return its chain, or that chain completed empty.";
  }
  return undefined;
}

/** The scenario's calls are answered with these statuses, in order, whatever the bodies. */
export function answersWithStatuses(statuses: number[], advice: string): Expectation {
  return (trace) => {
    for (const [index, status] of statuses.entries()) {
      const exchange = exchangeOfCall(trace, index);
      if (exchange?.status === status) continue;
      return { expected: `Status ${status}.`, actual: describeAnswer(exchange), advice };
    }
    return undefined;
  };
}

/** A part of the answer to the first call is written at each of these times after its start. */
export function streamsAt(times: number[], advice: string): Expectation {
  return (trace) => {
    const { start = 0, chunks = [] } = exchangeOfCall(trace, 0) ?? {};
    const written = chunks.map(({ at }) => at - start);
    const missed = times.find((time) => !written.includes(time));
    if (missed === undefined) return undefined;
    const next = written.find((time) => time > missed);
    return {
      expected: `A part of your answer is sent at ${missed} ms.`,
      actual: next === undefined ? "None was sent then, or later." : `The next was at ${next} ms.`,
      advice,
    };
  };
}
