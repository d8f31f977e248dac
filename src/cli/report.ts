import { advise } from "../coach/advise.ts";
import { tallyOf } from "../trace/tests.ts";
import type { ConsoleEntry, Trace } from "../trace/trace.ts";

/** What to print of one file's run. */
export interface Output {
  stdout: string[];
  stderr: string[];
}

/** Standard output gets the program's own lines, and nothing else. */
export function asText(file: string, trace: Trace): Output {
  const stamp = ({ at, text }: ConsoleEntry): string => `${at} ${text}`;
  const place = (line?: number): string => (line === undefined ? file : `${file}:${line}`);
  const { outcome, error, tests = [] } = trace;
  return {
    stdout: linesOf(trace, "program").map(stamp),
    stderr: [
      ...linesOf(trace, "framework").map((entry) =>
        stamp({ ...entry, text: `[${entry.level}] ${entry.text}` }),
      ),
      ...advise(trace).map(
        ({ rule, line, message }) => `${place(line)}: advice (${rule}): ${message}`,
      ),
      ...tests.map(({ name, status, message, line }) =>
        [`${place(line)}: test ${status}`, name, message ?? []].flat().join(": "),
      ),
      ...(tests.length > 0 ? [`${file}: tests: ${tallyOf(tests)}`] : []),
      ...(error ? [`${place(error.line)}: ${outcome}: ${error.message}`] : []),
    ],
  };
}

export function asJson(file: string, trace: Trace): Output {
  const { outcome, error, exchanges } = trace;
  const report = {
    file,
    outcome,
    error: error?.line === undefined ? error?.message : `${error.message} (line ${error.line})`,
    console: linesOf(trace, "program").map(({ at, text }) => ({ at, text })),
    requests: exchanges
      .filter(({ direction }) => direction === "outgoing")
      .map(({ method, url, start, end = null, status = null }) => ({
        method,
        url,
        start,
        end,
        status,
      })),
    advice: advise(trace),
    tests: trace.tests?.map(({ name, status, message, line }) => ({ name, status, message, line })),
  };
  return { stdout: [JSON.stringify(report)], stderr: [] };
}

function linesOf(trace: Trace, source: ConsoleEntry["source"]): ConsoleEntry[] {
  return trace.console.filter((entry) => entry.source === source);
}
