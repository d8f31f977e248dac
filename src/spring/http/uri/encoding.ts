/** For each part of a URI, the characters that may not stand in it as they are. */
const ILLEGAL = {
  path: /[^\w\-.~!$&'()*+,;=:@/]/gu,
  segment: /[^\w\-.~!$&'()*+,;=:@]/gu,
  queryParam: /[^\w\-.~!$'()*+,;:@/?]/gu,
  fragment: /[^\w\-.~!$&'()*+,;=:@/?]/gu,
  /** A variable's value keeps only what has no meaning anywhere in a URI. */
  variable: /[^\w\-.~]/gu,
  /** What `java.net.URI` refuses. It allows letters of any script. */
  anywhere: /[\s"<>\\^`{|}]|%(?![\da-f]{2})/giu,
};

export type UriPart = keyof typeof ILLEGAL;

/** Stands for a slash inside one path segment, until the path is encoded or printed. */
export const INNER_SLASH = "\uffff";

export function encode(text: string, part: UriPart): string {
  return text.replace(ILLEGAL[part], (character) =>
    Array.from(
      new TextEncoder().encode(character === INNER_SLASH ? "/" : character),
      percentEscape,
    ).join(""),
  );
}

function percentEscape(byte: number): string {
  return `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
}

/** The index of the first character that no URI may have, or -1. */
export function firstIllegal(text: string): number {
  return text.search(ILLEGAL.anywhere);
}

export function decode(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
}
