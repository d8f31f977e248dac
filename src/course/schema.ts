import type { MDXContent } from "mdx/types";
import type { Check } from "../grading/grade.ts";
import type { KafkaFaults } from "../trace/kafka.ts";
import type { Language } from "../trace/program.ts";
import type { Call, Fault, Scenario, ServerKind, Traffic } from "../trace/scenario.ts";
import type { Trace } from "../trace/trace.ts";

/** One program, written in every language. */
export type Sources = Record<Language, string>;

/** A program that is ready to run: its code, the requests that call it, and the faults it meets. */
export interface Example {
  title: string;
  sources: Sources;
  calls?: Call[];
  faults?: Fault[];
  data?: Scenario["data"];
  kafka?: KafkaFaults;
  stores?: Scenario["stores"];
  blockHound?: boolean;
  server?: ServerKind;
  load?: Traffic[];
  properties?: string;
}

/** What lists need to know of a lesson, without loading it. */
export interface LessonAbout {
  title: string;
  summary: string;
  /** The part of the course that it belongs to. */
  part: string;
  /** The folder names of its problems, easiest first. */
  problems: string[];
  /** By the name of a coach's rule, the heading of the section that explains it. */
  explains: Record<string, string>;
}

export interface Lesson {
  Text: MDXContent;
  examples: Record<string, Example>;
  quiz: Question[];
}

/** In the strings of questions and problems, text between backticks is code. */
export interface Question {
  id: string;
  prompt: string;
  program?: Example;
  /** The id of the right option. */
  key: string;
  options: Option[];
}

export interface Option {
  id: string;
  /** For an option that is drawn, this is the picture's text form. */
  text: string;
  explanation: string;
  /** Draws the option as the requests of a run of this program. */
  drawnFrom?: Example;
  /**
   * Whether the option is true of a run of the question's program. A test holds the key to it.
   * A drawn option needs none: it is true where both runs give the same picture.
   */
  holds?: (trace: Trace) => boolean;
}

export interface ProblemAbout {
  title: string;
  summary: string;
  level: "easy" | "medium" | "hard";
  kind: "write it" | "fix the bug" | "make it faster" | "survive the outage";
}

export interface Problem {
  Statement: MDXContent;
  Explanation: MDXContent;
  starter: Example;
  solution: Sources;
  /** From a nudge to nearly the answer. */
  hints: string[];
  checks: Check[];
}
