type TokenKind = keyof typeof PATTERNS;

export interface Token {
  text: string;
  kind?: TokenKind;
}

const KEYWORDS =
  "as async await boolean break case catch class const continue default do double else enum " +
  "export extends false final finally for from function if implements import in instanceof int " +
  "interface let long new null number of package private protected public record return static " +
  "string switch this throw throws true try type var void while";

const PATTERNS = {
  comment: /\/\/.*|\/\*.*?(?:\*\/|$)/,
  string: /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|`(?:\\.|[^`\\])*`?/,
  annotation: /@\w+/,
  keyword: new RegExp(`(?<!\\.)\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b`),
  type: /\b[A-Z]\w*/,
  number: /\b\d[\w.]*/,
};

const KINDS = Object.keys(PATTERNS) as TokenKind[];
const ANY_TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join("|"), "g");

/** Splits one line of TypeScript or Java, well enough to colour it without loading Monaco. */
export function tokenize(line: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const match of line.matchAll(ANY_TOKEN)) {
    const kind = KINDS.find((_, index) => match[index + 1] !== undefined);
    tokens.push({ text: line.slice(end, match.index) }, { text: match[0], kind });
    end = match.index + match[0].length;
  }
  return [...tokens, { text: line.slice(end) }];
}
