import { transform } from "sucrase";
import { parsing } from "./syntax-error.ts";

/** Removes the types, and keeps everything else on its line. */
export function stripTypes(source: string): string {
  return parsing(
    source,
    () => transform(source, { transforms: ["typescript"], disableESTransforms: true }).code,
  );
}
