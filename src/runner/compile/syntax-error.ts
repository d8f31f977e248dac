import { InvalidProgram } from "./invalid-program.ts";

const AWAIT_OUTSIDE_ASYNC =
  "await is only allowed in an async function. Write async before this function or callback";

/** Java's spellings, by how they look near the place where parsing failed. */
const JAVA_HABITS: [RegExp, string][] = [
  [/^\s*@\w/, "A TypeScript program has no annotations. An endpoint is app.get(path, handler)."],
  [/->/, "A lambda is written with => in TypeScript."],
  [/::/, "TypeScript has no method references: write (value) => value.method()."],
  [
    /^\s*(import\s+(static\s+)?\w+(\.[\w*]+)+;|package\s+[\w.]+;|public\s+(class|record)\b)/,
    "This looks like Java, and the program's language is TypeScript.",
  ],
  [
    /^\s*(final\s+)?(int|long|double|boolean|[A-Z]\w*(<.*>)?)\s+\w+\s*=/,
    "A variable is declared with const or let in TypeScript.",
  ],
];

/** Where in the source sucrase or acorn failed. */
export function positionOf(error: Error): number {
  return (error as Error & { pos?: number }).pos ?? 0;
}

/** Words a parser's complaint for a learner. */
export function reword(error: Error, source: string): InvalidProgram {
  const pos = positionOf(error);
  const lines = source.trimEnd().split("\n");
  const line = Math.min(source.slice(0, pos).split("\n").length, lines.length);
  const cause = error.message
    .replace(/\.? \(\d+:\d+\)$/, "")
    .replace(/^Cannot use keyword 'await' outside an async function/, AWAIT_OUTSIDE_ASYNC);
  const hint =
    source.slice(pos).trim() === ""
      ? "The program ends too soon: is a bracket still open?"
      : JAVA_HABITS.find(([habit]) => habit.test(lines[line - 1]))?.[1];
  return new InvalidProgram(`Syntax error: ${cause}. ${hint ?? ""}`.trimEnd(), line);
}
