import type { Language } from "../trace/program.ts";

/** A program as JavaScript. It is plain data, so that it can be sent to a worker. */
export interface Compiled {
  language: Language;
  /** The body of a strict async function, in which the globals and the `HOOKS` are in scope. */
  code: string;
  /** The learner's line for each line of `code`, in order. Without it, they are the same. */
  lines?: readonly (number | undefined)[];
}

/** The names under which compiled code calls the runner. */
export const HOOKS = {
  lap: "__lap",
  receiver: "__on",
  resume: "__resume",
  load: "__load",
} as const;

/** What a program may import. */
export const MODULE_NAMES = ["rxjs", "rxjs/operators"] as const;

export type ModuleName = (typeof MODULE_NAMES)[number];
