/** One link of a chain such as `client.get().uri(path)`. */
export interface Link {
  name: string;
  /** Missing where it is not a call. */
  argumentCount?: number;
}

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const LONGEST_NAME = 100;

/** Blanks comments and literals. Offsets stay, and a literal still counts as one argument. */
export function codeOf(source: string): string {
  return source.replaceAll(NOT_CODE, (text) =>
    (text.startsWith("/") ? "" : "0").padEnd(text.length),
  );
}

/** Reads backwards from `end`, over names, dots and argument lists. */
export function chainBefore(code: string, end: number): Link[] {
  const chain: Link[] = [];
  let rest = code.slice(0, end).trimEnd();
  for (;;) {
    const call = rest.endsWith(")") ? enclosingCall(rest, rest.length - 1) : undefined;
    const hasArguments = call && rest.slice(call.start + 1, -1).trim() !== "";
    if (call) rest = rest.slice(0, call.start).trimEnd();

    const name = /\w+$/.exec(rest.slice(-LONGEST_NAME))?.[0];
    if (!name) return [];
    chain.unshift({ name, argumentCount: call && (hasArguments ? call.commas + 1 : 0) });

    rest = rest.slice(0, -name.length).trimEnd();
    if (!rest.endsWith(".")) return name === "this" ? chain.slice(1) : chain;
    rest = rest.slice(0, -1).trimEnd();
  }
}

/** The bracket that is open at `offset`, and how many of its commas come before `offset`. */
export function enclosingCall(code: string, offset: number) {
  let depth = 0;
  let commas = 0;
  for (let index = offset - 1; index >= 0; index--) {
    if (")}]".includes(code[index])) depth++;
    if ("({[".includes(code[index])) depth--;
    if (code[index] === "," && depth === 0) commas++;
    if (depth < 0) return { start: index, commas };
  }
  return undefined;
}

export function endOfStatement(code: string, start: number): number {
  let depth = 0;
  for (let index = start; index < code.length; index++) {
    if ("({".includes(code[index])) depth++;
    if (")}".includes(code[index])) depth--;
    if (code[index] === ";" && depth === 0) return index;
  }
  return code.length;
}
