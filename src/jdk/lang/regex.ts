import { IllegalArgumentException, IndexOutOfBoundsException } from "../exceptions.ts";
import { notSimulated } from "../program-errors.ts";

/** What Java's patterns have and JavaScript's lack, or read otherwise. */
const ONLY_JAVA = /\\[AZzQEhHRGXpPv]|&&|\[[^\]]*\[/;
const ESCAPED_PAIRS = /\\[\\[\]]/g;

/** What `Character.isWhitespace` takes, which no space that does not break is. */
export const WHITESPACE = String.raw`(?:[^\S\u00a0\u2007\u202f\ufeff]|[\x1c-\x1f])`;

/** Java's `\s` is ASCII, and its `$` also stands before a last line end. */
function inJavaScript(source: string, isMultiline: boolean): string {
  const space = String.raw` \t-\r`;
  const other = String.raw`\0-\x08\x0e-\x1f!-\uffff`;
  const ranges = (part: string): string =>
    part.replace(/\\./g, (pair) => (pair === "\\s" ? space : pair === "\\S" ? other : pair));
  return source.replace(/\\.|\[(?:\\.|[^\]])*\]|\$/g, (part) => {
    if (part === "$") return isMultiline ? part : String.raw`(?=(?:\r\n?|(?<!\r)\n)?$)`;
    return /^\\s$/i.test(part) ? `[${ranges(part)}]` : ranges(part);
  });
}

export function regex(pattern: string, wrap = (source: string) => source): RegExp {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern.slice(prefix.length);
  const refusal = notSimulated(`The regular expression ${pattern}`);
  if (ONLY_JAVA.test(source.replace(ESCAPED_PAIRS, ""))) throw refusal;
  try {
    return new RegExp(wrap(inJavaScript(source, flags.includes("m"))), `g${flags}`);
  } catch {
    throw refusal;
  }
}

/** Java's `split`, which drops trailing empty parts unless it is given a limit. */
export function split(text: string, pattern: string, limit = 0): string[] {
  const parts: string[] = [];
  let from = 0;
  for (const match of text.matchAll(regex(pattern))) {
    if (limit > 0 && parts.length === limit - 1) break;
    if (match.index === 0 && match[0] === "") continue;
    parts.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  if (parts.length === 0) return [text];
  parts.push(text.slice(from));
  while (limit === 0 && parts.at(-1) === "") parts.pop();
  return parts;
}

export function replace(text: string, pattern: string, replacement: string, most: number): string {
  let result = "";
  let from = 0;
  let count = 0;
  for (const match of text.matchAll(regex(pattern))) {
    if (count++ >= most) break;
    result += text.slice(from, match.index) + filledIn(replacement, match);
    from = match.index + match[0].length;
  }
  return result + text.slice(from);
}

function filledIn(replacement: string, match: RegExpExecArray): string {
  const parts = /\\(.?)|\$(?:(\d+)|\{(\w+)\}|(.?))/gs;
  return replacement.replace(
    parts,
    (_, escaped?: string, digits?: string, name?: string, stray?: string) => {
      if (escaped) return escaped;
      if (digits) return numberedGroup(match, digits);
      if (name && match.groups && name in match.groups) return match.groups[name] ?? "";
      if (name) throw new IllegalArgumentException(`No group with name {${name}}`);
      if (escaped === "") throw new IllegalArgumentException("character to be escaped is missing");
      throw new IllegalArgumentException(
        `Illegal group reference${stray ? "" : ": group index is missing"}`,
      );
    },
  );
}

/** A reference takes as many of its digits as still name a group. */
function numberedGroup(match: RegExpExecArray, digits: string): string {
  let length = digits.length;
  while (length > 0 && Number(digits.slice(0, length)) >= match.length) length--;
  if (length === 0) throw new IndexOutOfBoundsException(`No group ${digits[0]}`);
  return (match[Number(digits.slice(0, length))] ?? "") + digits.slice(length);
}
