import type { Trace } from "../../src/trace/trace.ts";

/** What the program printed, as the recorder writes it: one `<ms> <text>` for each line. */
export function printedLines(trace: Trace): string[] {
  return trace.console
    .filter((entry) => entry.source === "program")
    .flatMap((entry) => entry.text.split("\n").map((text) => `${Math.floor(entry.at)} ${text}`));
}

/** Gives each line its recorded time where the two are close enough, so that only faults differ. */
export function withinTolerance(lines: string[], recorded: string[], tolerance: number): string[] {
  return lines.map((line, index) => {
    const recordedAt = parseInt(recorded[index]);
    const isClose = Math.abs(parseInt(line) - recordedAt) <= tolerance;
    return isClose ? line.replace(/^\d+/, String(recordedAt)) : line;
  });
}
