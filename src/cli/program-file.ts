import { readFileSync, statSync } from "node:fs";
import { textOf } from "../progress/text-file.ts";
import { MOST_SOURCE_BYTES, sourceTooLong } from "../runner/bounds.ts";
import type { Language, Program } from "../trace/program.ts";
import type { RunError } from "../trace/trace.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export function languageOf(file: string): Language {
  return /\.java$/i.test(file) ? "java" : "typescript";
}

export function readProgram(file: string): Program | RunError {
  try {
    if (statSync(file).size > MOST_SOURCE_BYTES) {
      return { message: sourceTooLong() };
    }
    const source = textOf(readFileSync(file));
    if (source === undefined) return cannotRead("it is not UTF-8 text. Save it as UTF-8");
    return { language: languageOf(file), source };
  } catch (thrown) {
    const { code = "", message } = thrown as NodeJS.ErrnoException;
    return cannotRead(CAUSES[code] ?? message);
  }
}

function cannotRead(cause: string): RunError {
  return { message: `Cannot read the file: ${cause}.` };
}
