/** The names under which instrumented code calls the runner. */
export const HOOKS = {
  lap: "__lap",
  receiver: "__on",
  resume: "__resume",
  load: "__load",
  drop: "__drop",
  print: "__print",
} as const;

/** What a program may import. */
export const MODULE_NAMES = ["rxjs", "rxjs/operators"] as const;

export type ModuleName = (typeof MODULE_NAMES)[number];
