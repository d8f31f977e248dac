import { resolveMarks } from "./emit/code.ts";
import { program } from "./emit/program.ts";
import { expandLombok } from "./lombok/expand.ts";
import { type SuppliedTypes, Unit } from "./model/unit.ts";
import type { JavaParser } from "./syntax/parser.ts";

export interface Translation {
  /** The body of an async function. It reaches the runtime through the global `__java`. */
  code: string;
  /** The Java line of each line of `code`, if it has one. */
  lines: (number | undefined)[];
}

/** Turns Java into JavaScript. Throws a `Refusal` for what does not compile or is not simulated. */
export function translate(
  source: string,
  parser: JavaParser,
  supplied: SuppliedTypes,
): Translation {
  const tree = parser.parse(source);
  expandLombok(tree, parser);
  const { code, lines } = resolveMarks(program(tree, new Unit(tree, supplied)));
  return { code, lines: lines.map((line) => line || undefined) };
}
