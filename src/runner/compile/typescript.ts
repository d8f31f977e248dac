import { type Options, transform } from "sucrase";
import type { Compiler } from "../compiled.ts";
import { parsing } from "./syntax-error.ts";

const OPTIONS: Options = { transforms: ["typescript"], disableESTransforms: true };

/** Removes the types, and keeps everything else on its line. */
export const compileTypeScript: Compiler = (source) => ({
  code: parsing(source, () => transform(source, OPTIONS).code),
  sourceLine: (line) => line,
  globals: {},
});
