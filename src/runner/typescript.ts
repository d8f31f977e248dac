import { transform } from "sucrase";
import type { RunError } from "../trace/trace.ts";
import type { Compiled } from "./compiled.ts";

export function compileTypeScript(source: string): Compiled | RunError {
  try {
    const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
    return { code, sourceLine: (line) => line, globals: {} };
  } catch (thrown) {
    const { message, loc } = thrown as Error & { loc?: { line: number } };
    return { message, line: loc?.line };
  }
}
