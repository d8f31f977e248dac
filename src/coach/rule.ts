import type { TraceIndex } from "./trace-index.ts";

/** A mistake that a rule saw. One that cannot be placed on a line is not shown. */
export interface Finding {
  line: number | undefined;
  /** What went wrong and how to mend it, in words that suit Java and TypeScript alike. */
  message: string;
}

/** False advice is worse than none: a rule speaks only on evidence that the trace holds. */
export type Rule = (index: TraceIndex) => Iterable<Finding>;
