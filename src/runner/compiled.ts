import type { RunError } from "../trace/trace.ts";

/** A program as JavaScript: the body of an async function, in which the globals are in scope. */
export interface Compiled {
  code: string;
  /** The learner's line for a line of `code`. Both count from 1. */
  sourceLine(compiledLine: number): number | undefined;
  /** Names that this language adds to the shared globals, or replaces. */
  globals: Record<string, unknown>;
  /** Whether the code already counts its loops and notes what becomes of its chains. */
  isInstrumented?: boolean;
}

/** Turns one language's source into something to run, or says why it cannot. */
export type Compiler = (source: string, properties?: string) => Compiled | RunError;
