import type { Expectation } from "./grade.ts";

/** The program prints exactly these lines, in order. */
export function printsLines(lines: string[], advice: string): Expectation {
  const quote = (texts: string[]) => texts.map((text) => `\`${text}\``).join(", ");
  return (trace) => {
    const printed = trace.console
      .filter(({ source }) => source === "program")
      .map(({ text }) => text);
    if (quote(printed) === quote(lines)) return undefined;
    return {
      expected: lines.length === 0 ? "Nothing is printed." : `The console shows ${quote(lines)}.`,
      actual: printed.length === 0 ? "Nothing was printed." : `It shows ${quote(printed)}.`,
      advice,
    };
  };
}

/** The program prints exactly these lines, in any order. */
export function printsLinesInAnyOrder(lines: string[], advice: string): Expectation {
  return (trace) => {
    const sorted = trace.console.toSorted((a, b) => (a.text < b.text ? -1 : 1));
    return printsLines(lines.toSorted(), advice)({ ...trace, console: sorted });
  };
}
