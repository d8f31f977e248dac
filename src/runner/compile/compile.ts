import type { Program } from "../../trace/program.ts";
import type { RunError } from "../../trace/trace.ts";
import { MOST_NESTING, MOST_SOURCE_CHARACTERS, sourceTooLong } from "../bounds.ts";
import type { Compiled, Compiler } from "../compiled.ts";
import { instrument } from "./instrument.ts";
import { InvalidProgram } from "./invalid-program.ts";
import { lineNestedTooDeeply } from "./nesting.ts";
import { tidy } from "./tidy.ts";

const TOO_DEEP = `The program is nested too deeply: the limit is ${MOST_NESTING} levels.`;

/** What every language goes through, before and after its own compiler. */
export function compile(
  { source, properties }: Program,
  compiler: Compiler,
  heartbeat: () => void,
): Compiled | RunError {
  const text = tidy(source);
  if (text.length > MOST_SOURCE_CHARACTERS) return { message: sourceTooLong() };
  const deepLine = lineNestedTooDeeply(text);
  if (deepLine) return { message: TOO_DEEP, line: deepLine };
  let compiled: Compiled | undefined;
  try {
    const result = compiler(text, properties && tidy(properties));
    if ("message" in result || result.isInstrumented) return result;
    compiled = result;
    heartbeat();
    return { ...compiled, code: instrument(compiled.code) };
  } catch (thrown) {
    if (thrown instanceof RangeError) return { message: TOO_DEEP };
    if (!(thrown instanceof InvalidProgram)) throw thrown;
    const { message, line } = thrown;
    return { message, line: compiled ? compiled.sourceLine(line) : line };
  }
}
