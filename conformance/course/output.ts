import type { Trace } from "../../src/trace/trace.ts";
import { printedLines } from "../driver/lines.ts";

/** What differs between two real runs of one program. */
const ACCIDENTS: [RegExp, string][] = [
  [/(?<="(timestamp|requestId)":")[^"]+/g, ""],
  [/\b(localhost:|http-nio-)\d+/g, "$1port"],
  [/\b(reactor-http-nio|exec|parallel|boundedElastic|tomcat-handler|task)-\d+/g, "$1-N"],
  [/\d+(?= ?ms\b)/g, "N"],
];

/** What the launcher prints last, before it closes the application. */
const END = /^\d+ \(end\)$/;

export function beforeEnd(lines: string[]): string[] {
  return lines.slice(
    0,
    lines.findIndex((line) => END.test(line)),
  );
}

/** The program's lines and the answers to its calls, as the launcher prints them. */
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

/** For a run on the real clock: no times, and the answers after the program's own lines. */
export function comparable(lines: string[]): string[] {
  const texts = lines.map((line) =>
    ACCIDENTS.reduce(
      (text, [accident, same]) => text.replace(accident, same),
      line.replace(/^\d+ /, ""),
    ),
  );
  return texts.toSorted((a, b) => Number(a.startsWith("< ")) - Number(b.startsWith("< ")));
}
