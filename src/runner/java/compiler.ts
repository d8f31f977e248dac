import { Refusal } from "../../java/refusal.ts";
import { sharedParser } from "../../java/syntax-errors.ts";
import { translate } from "../../java/translate.ts";
import type { Compiler } from "../compiled.ts";
import { createRuntime } from "./runtime.ts";
import { SUPPLIED } from "./supplied.ts";

export async function loadJava(): Promise<Compiler> {
  const parser = await sharedParser();
  return (source, properties = "") => {
    try {
      const { code, lines } = translate(source, parser, SUPPLIED);
      const __java = (mayHoldLongs: boolean) => createRuntime({ properties, mayHoldLongs });
      return {
        code,
        sourceLine: (line) => lines[line - 1],
        globals: { __java },
        isInstrumented: true,
      };
    } catch (thrown) {
      if (thrown instanceof Refusal) return { message: thrown.message, line: thrown.line };
      throw thrown;
    }
  };
}
