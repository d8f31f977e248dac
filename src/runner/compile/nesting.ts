import { MOST_NESTING } from "../bounds.ts";

/** A bracket, or a comment, text or escape in which brackets do not count. In either language. */
const BRACKET_OR_TEXT =
  /[()[\]{}]|\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|(["'])(?:\\.|(?!\1).)*\1?|`(?:\\[^]|[^`])*`?|\\./g;

/** The line on which brackets first nest past the limit, if they do. */
export function lineNestedTooDeeply(source: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of source.matchAll(BRACKET_OR_TEXT)) {
    if (")]}".includes(token)) depth--;
    else if ("([{".includes(token) && ++depth > MOST_NESTING) {
      return source.slice(0, index).split("\n").length;
    }
  }
  return undefined;
}
