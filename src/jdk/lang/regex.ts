import { notSimulated } from "../program-errors.ts";

/** What Java's patterns have and JavaScript's lack, or read otherwise. */
const ONLY_JAVA = /\\[AZzQEhHRGXpPv]|&&|\[[^\]]*\[/;
const ESCAPED_PAIRS = /\\[\\[\]]/g;

export function regex(pattern: string, wrap = (source: string) => source): RegExp {
  const [prefix = "", flags = ""] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const source = pattern.slice(prefix.length);
  const refusal = notSimulated(`The regular expression ${pattern}`);
  if (ONLY_JAVA.test(source.replace(ESCAPED_PAIRS, ""))) throw refusal;
  try {
    return new RegExp(wrap(source), `g${flags}`);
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
  let count = 0;
  return text.replace(regex(pattern), (...groups: string[]) => {
    if (count++ >= most) return groups[0];
    return replacement.replace(
      /\\(.)|\$(\d)/g,
      (_, escaped, group) => escaped ?? groups[group] ?? "",
    );
  });
}
