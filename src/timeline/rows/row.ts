import type { Load } from "./load.ts";

/** A place in a run. With a step, it also has its place among the events of that instant. */
export interface Point {
  at: number;
  step?: number;
}

/** What can be selected. */
export type Target =
  | { kind: "event"; step: number }
  | { kind: "exchange"; exchange: number }
  | { kind: "operation" | "transaction"; id: number }
  | { kind: "breaker"; id: number; reading: number }
  | { kind: "stage"; stage: number; subscription?: number };

export type Tone = "plain" | "value" | "success" | "warning" | "error" | "accent";

export type Shape =
  | "assemble"
  | "subscribe"
  | "demand"
  | "value"
  | "complete"
  | "empty"
  | "error"
  | "cancel"
  | "drop"
  | "note"
  | "commit"
  | "waiting"
  | "cut"
  | "log"
  | "chunk"
  | "work"
  | "hold";

/** Something that happened at one moment. */
export interface Mark extends Point {
  shape: Shape;
  tone: Tone;
  label?: string;
  /** The default is the event at `step`. */
  target?: Target;
}

type Look = "life" | "ghost" | "bar" | "pause" | "held" | "bracket";

/** Something that lasted. */
export interface Span {
  from: Point;
  to: Point;
  look: Look;
  tone: Tone;
  /** From the fullest wording to the shortest. The first that fits is drawn. */
  labels?: string[];
  /** The first part of a bar that looks different: time in a queue. */
  queuedUntil?: number;
  /** The last part of a bar that looks different: time spent reading the body. */
  bodyFrom?: number;
  /** Whether a mark stands on its end. */
  hasEndSign?: boolean;
  target?: Target;
}

export interface Fold {
  key: string;
  isOpen: boolean;
}

/** One line of a diagram, in terms of the run. It knows nothing of pixels. */
export interface Row {
  key: string;
  label: string;
  caption?: string;
  depth: number;
  /** A heading names the rows below it, and draws nothing on the ruler. */
  isHeading?: boolean;
  /** A heading that names a whole run. */
  isTitle?: boolean;
  /** Whether a rule sets it apart from the rows above. */
  isApart?: boolean;
  /** The lines of the program that it stands for. */
  lines: number[];
  target?: Target;
  fold?: Fold;
  /** Both are in the order of their start. */
  marks: Mark[];
  spans: Span[];
  /** Drawn above the lane, one list to a level, the nearest first. */
  brackets?: Span[][];
  load?: Load & { summary: string };
}

export interface RowOptions {
  /** The folds that the user has opened or closed, by key. */
  folds: ReadonlyMap<string, boolean>;
  demand: boolean;
  assembly: boolean;
}

export function foldOf(key: string, openAtFirst: boolean, { folds }: RowOptions): Fold {
  return { key, isOpen: folds.get(key) ?? openAtFirst };
}

export function heading(key: string, label: string): Row {
  return { key, label, depth: 0, isHeading: true, isApart: true, lines: [], marks: [], spans: [] };
}

export function targetOf(mark: Mark): Target | undefined {
  if (mark.target || mark.step === undefined) return mark.target;
  return { kind: "event", step: mark.step };
}

export function isSameTarget(a: Target | undefined, b: Target | undefined): boolean {
  return a !== undefined && a.kind === b?.kind && JSON.stringify(a) === JSON.stringify(b);
}

export function linesOf(items: readonly { line?: number }[]): number[] {
  return [...new Set(items.flatMap((item) => item.line ?? []))];
}
