import type { Trace } from "../../src/trace/trace.ts";
import { printedLines } from "../driver/lines.ts";

/** What differs between two real runs of one program. */
const ACCIDENTS: [RegExp, string][] = [
  [/(?<="(timestamp|requestId)":")[^"]+/g, ""],
  [/\b(localhost|127\.0\.0\.1):\d+|\bhttp-nio-\d+/g, "(here)"],
  [/\b(reactor-http-nio|exec|parallel|boundedElastic|tomcat-handler|task)-\d+/g, "$1-N"],
  [/\d+(?= ?ms\b)/g, "N"],
];

/** Lines that are closer than this may swap on the real clock. */
const RACE_MILLIS = 90;

/** What the launcher prints last, before it closes the application. */
const END = /^\d+ \(end\)$/;

export function beforeEnd(lines: string[]): string[] {
  return lines.slice(
    0,
    lines.findIndex((line) => END.test(line)),
  );
}

/** The program's lines, then the answers to its calls, as the launcher prints them. */
export function simulatedOutput(trace: Trace): string[] {
  const answers = trace.exchanges
    .filter(({ call }) => call !== undefined)
    .map(({ status, responseBody = "", ending }) =>
      ending === "completed"
        ? `0 < ${status} ${responseBody.replaceAll("\n", "\\n")}`
        : "0 < broken",
    );
  return [...printedLines(trace), ...answers];
}

/** For a run on the real clock: the same answers and lines, in an order that a race could give. */
export function isAlikeButForRaces(real: string[], simulated: string[]): boolean {
  const isAnswer = (line: string) => textOf(line).startsWith("< ");
  const answersIn = (lines: string[]) => lines.filter(isAnswer).map(textOf).join("\n");
  const unmatched = simulated.filter((line) => !isAnswer(line));
  for (const line of real.filter((each) => !isAnswer(each))) {
    const index = unmatched.findIndex((other) => textOf(other) === textOf(line));
    if (index < 0 || parseInt(unmatched[index]) - parseInt(unmatched[0]) >= RACE_MILLIS)
      return false;
    unmatched.splice(index, 1);
  }
  return unmatched.length === 0 && answersIn(real) === answersIn(simulated);
}

function textOf(line: string): string {
  const text = line.replace(/^\d+ /, "");
  return ACCIDENTS.reduce((rest, [accident, same]) => rest.replace(accident, same), text);
}
