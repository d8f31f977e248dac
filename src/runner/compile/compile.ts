import type { Language, Program } from "../../trace/program.ts";
import type { RunError } from "../../trace/trace.ts";
import { MOST_SOURCE_CHARACTERS } from "../bounds.ts";
import type { Compiled } from "../compiled.ts";
import { instrument } from "./instrument.ts";
import { InvalidProgram } from "./invalid-program.ts";
import { stripTypes } from "./typescript.ts";

type Translation = Omit<Compiled, "language">;

const TRANSLATORS: Record<Language, (source: string) => Promise<Translation>> = {
  typescript: async (source) => ({ code: stripTypes(source) }),
  async java() {
    throw new InvalidProgram("Java programs are not simulated in Fluxlab.");
  },
};

/** Turns a program into something to run, or says why it cannot. It runs none of the program. */
export async function compile({ language, source }: Program): Promise<Compiled | RunError> {
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (text.length > MOST_SOURCE_CHARACTERS) {
    const most = MOST_SOURCE_CHARACTERS.toLocaleString("en");
    return { message: `The program is too long: the limit is ${most} characters.` };
  }
  let lines: Translation["lines"];
  try {
    const translation = await TRANSLATORS[language](text);
    lines = translation.lines;
    return { language, code: instrument(translation.code), lines };
  } catch (thrown) {
    if (thrown instanceof RangeError) return { message: "The program is nested too deeply." };
    if (!(thrown instanceof InvalidProgram)) throw thrown;
    const { message, line } = thrown;
    return { message, line: line && lines ? lines[line - 1] : line };
  }
}
