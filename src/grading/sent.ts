import type { Exchange } from "../trace/exchange.ts";
import type { Expectation } from "./grade.ts";
import { requestsTo } from "./requests.ts";

/** Header names are equal whatever their letter case. */
export function headerIn(headers: Record<string, string> = {}, name: string): string | undefined {
  return Object.entries(headers).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** The requests to `path` carry these values of a header, one for each request. */
export function sendsHeader(
  path: string,
  name: string,
  values: string[],
  advice: string,
): Expectation {
  const read = ({ requestHeaders }: Exchange) => headerIn(requestHeaders, name);
  return carries(path, `the header \`${name}\``, read, values, advice);
}

/** The service reads these values of a query parameter, one for each request to `path`. */
export function sendsQuery(
  path: string,
  name: string,
  values: string[],
  advice: string,
): Expectation {
  const read = ({ url }: Exchange) => new URL(url).searchParams.get(name) ?? undefined;
  return carries(path, `the parameter \`${name}\``, read, values, advice);
}

function carries(
  path: string,
  part: string,
  read: (request: Exchange) => string | undefined,
  values: string[],
  advice: string,
): Expectation {
  const describe = (list: (string | undefined)[]) =>
    list.map((value) => (value === undefined ? "nothing" : `\`${value}\``)).join(", then ");

  return (trace) => {
    const received = describe(requestsTo(trace, path).map(read));
    if (received === describe(values)) return undefined;
    return {
      expected: `At \`${path}\`, ${part} is ${describe(values)}.`,
      actual: received ? `The service got ${received}.` : "No request came.",
      advice,
    };
  };
}
