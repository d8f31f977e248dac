import { type Options, transform } from "sucrase";
import type { Compiler } from "../compiled.ts";
import { InvalidProgram } from "./invalid-program.ts";
import { parsing } from "./syntax-error.ts";

const OPTIONS: Options = { transforms: ["typescript"], disableESTransforms: true };

/** Removes the types, and keeps everything else on its line. */
export const compileTypeScript: Compiler = (source) => {
  try {
    const { code } = parsing(source, () => transform(source, OPTIONS));
    return { code, sourceLine: (line) => line, globals: {} };
  } catch (thrown) {
    if (thrown instanceof InvalidProgram || thrown instanceof RangeError) throw thrown;
    throw new InvalidProgram("Syntax error: Unexpected token.", lineThatDerails(source));
  }
};

/** Some mistakes, such as a stray `@`, break sucrase itself. Halving the source finds the line. */
function lineThatDerails(source: string): number {
  const lines = source.split("\n");
  let [sound, broken] = [0, lines.length];
  while (broken - sound > 1) {
    const middle = Math.floor((sound + broken) / 2);
    if (derails(lines.slice(0, middle).join("\n"))) broken = middle;
    else sound = middle;
  }
  return broken;
}

function derails(source: string): boolean {
  try {
    transform(source, OPTIONS);
    return false;
  } catch (thrown) {
    return !(thrown instanceof SyntaxError);
  }
}
