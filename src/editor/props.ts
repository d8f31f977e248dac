import type { Language } from "../trace/program.ts";

/** A remark on one line of the program. */
export interface Mark {
  line: number;
  severity: "error" | "advice";
  message: string;
}

export interface EditorProps {
  /** Names the editor for screen readers. */
  label: string;
  language: Language;
  value: string;
  marks: Mark[];
  /** The line to highlight and scroll to. */
  line?: number;
  onChange: (value: string) => void;
  /** Reports the caret's line when the learner moves it. */
  onSelectLine: (line: number) => void;
}

/** A selection, as offsets into the text. */
export interface Caret {
  start: number;
  end: number;
}

/** The CSS classes that both editors give to a line. */
export function classOfMark(mark: Mark): string {
  return `code-line-${mark.severity}`;
}

export const CURRENT_LINE_CLASS = "code-line-current";
