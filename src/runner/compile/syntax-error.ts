import { InvalidProgram } from "./invalid-program.ts";

/** What sucrase and acorn both throw. */
interface ParserError extends SyntaxError {
  pos: number;
  loc: { line: number };
}

const AWAIT_OUTSIDE_ASYNC =
  "await is only allowed in an async function. Write async before this function or callback";

/** Java's spellings, by how they look near the place where parsing failed. */
const JAVA_HABITS: [RegExp, string][] = [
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

/** Runs a parser, and words its complaint for a learner. */
export function parsing<T>(source: string, parse: () => T): T {
  try {
    return parse();
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError)) throw thrown;
    throw reword(thrown as ParserError, source);
  }
}

function reword({ message, pos, loc }: ParserError, source: string): InvalidProgram {
  const lines = source.trimEnd().split("\n");
  const line = Math.min(loc.line, lines.length);
  const cause = message
    .replace(/\.? \(\d+:\d+\)$/, "")
    .replace(/^Cannot use keyword 'await' outside an async function/, AWAIT_OUTSIDE_ASYNC);
  const hint =
    source.slice(pos).trim() === ""
      ? "The program ends too soon: is a bracket still open?"
      : JAVA_HABITS.find(([habit]) => habit.test(lines[line - 1]))?.[1];
  return new InvalidProgram(`Syntax error: ${cause}. ${hint ?? ""}`.trimEnd(), line);
}
