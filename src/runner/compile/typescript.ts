import { tokenizer } from "acorn";
import { type Options, transform } from "sucrase";
import type { Compiler } from "../compiled.ts";
import { positionOf, reword } from "./syntax-error.ts";

const OPTIONS: Options = { transforms: ["typescript"], disableESTransforms: true };

/** Removes the types, and keeps everything else on its line. */
export const compileTypeScript: Compiler = (source) => {
  try {
    return { code: transform(source, OPTIONS).code, sourceLine: (line) => line, globals: {} };
  } catch (thrown) {
    if (thrown instanceof RangeError) throw thrown;
    const parseError = furthestFailure(source) ?? (thrown as Error);
    const tokenError = firstBadToken(source);
    const isFirst = tokenError && positionOf(tokenError) <= positionOf(parseError);
    throw reword(isFirst ? tokenError : parseError, source);
  }
};

/**
 * When a callback's body does not parse, sucrase backs up and blames the callback's arrow. The
 * mistake is where it got furthest, which only the errors that it discards can tell.
 */
function furthestFailure(source: string): SyntaxError | undefined {
  const failures: SyntaxError[] = [];
  const original = SyntaxError;
  globalThis.SyntaxError = new Proxy(original, {
    construct(_, [message]) {
      failures.push(new original(message));
      return failures.at(-1)!;
    },
  });
  try {
    transform(source, OPTIONS);
  } catch {
    // It is known to fail.
  } finally {
    globalThis.SyntaxError = original;
  }
  return failures.sort((a, b) => positionOf(b) - positionOf(a))[0];
}

/** Sucrase lets a string run on over its line's end, and then fails somewhere further down. */
function firstBadToken(source: string): SyntaxError | undefined {
  try {
    Array.from(tokenizer(source, { ecmaVersion: "latest" }));
    return undefined;
  } catch (thrown) {
    return thrown as SyntaxError;
  }
}
