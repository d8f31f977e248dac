import type { Exchange } from "../trace/exchange.ts";
import type { Trace } from "../trace/trace.ts";
import type { Expectation } from "./grade.ts";

/** The requests to `path` that the program sent while it answered the scenario's calls or load. */
export function requestsTo(trace: Trace, path: string): Exchange[] {
  const calls = trace.exchanges.filter(({ call, traffic }) => (call ?? traffic) !== undefined);
  const firstId = calls[0]?.id ?? Infinity;
  return trace.exchanges.filter(
    ({ direction, id, url }) =>
      direction === "outgoing" &&
      id > firstId &&
      URL.canParse(url) &&
      new URL(url).pathname === path,
  );
}

function countOf(requests: number): string {
  return requests === 1 ? "1 request" : `${requests} requests`;
}

/** Exactly `count` requests go to `path`. */
export function sends(
  count: number,
  path: string,
  advice: { tooFew: string; tooMany: string },
): Expectation {
  return (trace) => {
    const sent = requestsTo(trace, path).length;
    if (sent === count) return undefined;
    return {
      expected: `${countOf(count)} to \`${path}\`.`,
      actual: `Your endpoint sent ${sent === 0 ? "none" : sent}.`,
      advice: sent < count ? advice.tooFew : advice.tooMany,
    };
  };
}

/** The first requests to these paths all start at one instant. */
export function startsTogether(paths: string[], advice: string): Expectation {
  return (trace) => {
    const starts = paths.map((path) => requestsTo(trace, path)[0]?.start);
    if (starts.every((start) => start !== undefined && start === starts[0])) return undefined;
    const described = paths.map((path, index) => {
      const start = starts[index];
      return `\`${path}\` ${start === undefined ? "never started" : `started at ${start} ms`}`;
    });
    return {
      expected: "The requests start at the same moment.",
      actual: `${described.join(", and ")}.`,
      advice,
    };
  };
}

/** The time from the end of each attempt to the start of the next. */
export function gapsBetween(attempts: Exchange[]): number[] {
  return attempts.slice(1).map(({ start }, index) => start - (attempts[index].end ?? start));
}

/** The pauses before the repeats of a request to `path` lie in these ranges, in order. */
export function pausesWithin(
  ranges: [least: number, most: number][],
  path: string,
  advice: string,
): Expectation {
  return (trace) => {
    const gaps = gapsBetween(requestsTo(trace, path)).slice(0, ranges.length);
    const index = gaps.findIndex((gap, at) => gap < ranges[at][0] || gap > ranges[at][1]);
    if (index < 0) return undefined;
    return {
      expected: `A pause of ${ranges[index].join(" to ")} ms before retry ${index + 1}.`,
      actual: `It was ${gaps[index]} ms.`,
      advice,
    };
  };
}

/** Each repeat of a request to `path` starts `millis` after the one before it has ended. */
export function pauses(millis: number, path: string, advice: string): Expectation {
  return (trace) => {
    const gaps = gapsBetween(requestsTo(trace, path));
    if (gaps.every((gap) => gap === millis)) return undefined;
    return {
      expected: `A pause of ${millis} ms before each new attempt at \`${path}\`.`,
      actual: `The pauses were ${gaps.map((gap) => `${gap} ms`).join(" and ")}.`,
      advice,
    };
  };
}

/** No request to `path` starts before the one ahead of it has ended. */
export function oneAtATime(path: string, advice: string): Expectation {
  return (trace) => {
    const requests = requestsTo(trace, path);
    const early = requests
      .slice(1)
      .find(({ start }, index) => start < (requests[index].end ?? Infinity));
    if (!early) return undefined;
    return {
      expected: `One request to \`${path}\` at a time.`,
      actual: `One started at ${early.start} ms, while another was under way.`,
      advice,
    };
  };
}
