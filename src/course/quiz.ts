import { exchangeOfCall } from "../grading/answers.ts";
import type { Trace } from "../trace/trace.ts";
import type { Option, Question } from "./schema.ts";

export const SECONDS_PER_QUESTION = 60;

/** Holds where the program prints exactly these lines. */
export function prints(...lines: string[]): Option["holds"] {
  return (trace) => {
    const printed = trace.console.filter((entry) => entry.source === "program");
    return printed.map((entry) => entry.text).join("\n") === lines.join("\n");
  };
}

/** Holds where the program sends exactly this many requests. */
export function sendsRequests(count: number): Option["holds"] {
  return (trace) => sketchOf(trace).length === count;
}

/** Holds where the program answers its first call with this status. */
export function answersWithStatus(status: number): Option["holds"] {
  return (trace) => exchangeOfCall(trace, 0)?.status === status;
}

/** A request, reduced to what a small picture shows of it. */
export interface SketchedRequest {
  label: string;
  start: number;
  end: number;
  /** The status, or how it ended without one. */
  result: string;
}

export function sketchOf(trace: Trace): SketchedRequest[] {
  return trace.exchanges
    .filter((exchange) => exchange.direction === "outgoing")
    .map(({ url, start, end, status, ending }) => ({
      label: url.slice(url.lastIndexOf("/") + 1),
      start,
      end: end ?? trace.duration,
      result: String(status ?? ending),
    }));
}

/** The options in an order that depends only on the seed and the question. */
export function shuffledOptions(question: Question, seed: number): Option[] {
  const rank = (option: Option) => hash(`${seed} ${question.id} ${option.id}`);
  return question.options.toSorted((a, b) => rank(a) - rank(b));
}

export function countRight(quiz: Question[], answers: Record<string, string>): number {
  return quiz.filter((question) => answers[question.id] === question.key).length;
}

export function hash(text: string): number {
  let mixed = 0;
  for (const character of text) {
    mixed = Math.imul(mixed ^ character.charCodeAt(0), 0x5bd1e995);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
