import type { Bindings, Scope } from "../model/scope.ts";
import type { StaticType } from "../model/types.ts";
import type { Node } from "../syntax/node.ts";

/** A translated expression. Its code can stand anywhere without more brackets. */
export interface Value {
  code: string;
  type: StaticType;
  /** The pattern variables that are in scope where a test has passed, and where it has failed. */
  whenTrue?: Bindings;
  whenFalse?: Bindings;
}

// Control characters, which cannot come from a program: its strings are emitted escaped.
const [OPEN, CLOSE] = ["\u0001", "\u0002"];

/** Says that the code which follows comes from this Java line. */
export function mark({ line }: { line: number }): string {
  return `${OPEN}${line}${CLOSE}`;
}

/** A call that a stack trace will place on the node's line. */
export function callAt(node: Node, callee: string, ...args: string[]): string {
  return `(${mark(node)}${callee}(${args.join(", ")}))`;
}

/** Breaks the code at each mark, and lists the Java line of each of its lines, or 0 for none. */
export function resolveMarks(marked: string): { code: string; lines: number[] } {
  const [head, ...pieces] = marked.split(OPEN);
  const lines = [0];
  let code = head;
  for (const piece of pieces) {
    const end = piece.indexOf(CLOSE);
    const line = Number(piece.slice(0, end));
    if (line !== lines.at(-1)) {
      lines.push(line);
      code += "\n";
    }
    code += piece.slice(end + 1);
  }
  return { code, lines };
}

export function quote(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u2028\u2029]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16)}`,
  );
}

/** Declares the temporaries that a scope has gathered, and forgets them. */
export function declareTemporaries(scope: Scope): string {
  const names = scope.temporaries.splice(0);
  return names.length === 0 ? "" : `let ${names.join(", ")};`;
}

/** A function's body, which runs as steps if it may have to wait. */
export function bodyOf(scope: Scope, statements: string): string {
  const body = declareTemporaries(scope) + statements;
  return scope.frame.canWait ? `return $.perform((function* () {${body}})());` : body;
}

export const classCode = ({ id }: { id: number }): string => `Class${id}`;
export const selfCode = ({ id }: { id: number }): string => `self${id}`;

/** Tells the runtime that a call's result is thrown away: it may be a chain that never runs. */
export function unused(node: Node, code: string): string {
  return node.kind === "method_invocation" ? `$.dropped(${code})` : code;
}
