import { textOf } from "../../../progress/text-file.ts";
import { MOST_SOURCE_BYTES, MOST_SOURCE_CHARACTERS } from "../../../runner/bounds.ts";
import type { Language, Program } from "../../../trace/program.ts";

const LANGUAGES = new Map<string, Language>([
  ["ts", "typescript"],
  ["js", "typescript"],
  ["java", "java"],
]);

/** Reads a program as editors save it, or says why it cannot be one. */
export async function readProgramFile(file: File): Promise<Program | { refusal: string }> {
  const refuse = (reason: string) => ({ refusal: `${file.name} was not opened: ${reason}.` });
  const limit = MOST_SOURCE_CHARACTERS.toLocaleString("en");
  const tooLong = refuse(`a program may have at most ${limit} characters`);

  const language = LANGUAGES.get(/\.(\w+)$/.exec(file.name.toLowerCase())?.[1] ?? "");
  if (!language) return refuse("its name must end in .ts, .js or .java");
  if (file.size > MOST_SOURCE_BYTES) return tooLong;

  const source = textOf(new Uint8Array(await file.arrayBuffer()));
  if (source === undefined) return refuse("it is not UTF-8 text");
  return source.length > MOST_SOURCE_CHARACTERS ? tooLong : { language, source };
}
