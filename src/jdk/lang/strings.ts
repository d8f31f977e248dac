import { BoxedChar } from "../boxed.ts";
import { compare } from "../equality.ts";
import { IllegalArgumentException } from "../exceptions.ts";
import { bytesOf, textOfBytes } from "../util/codecs.ts";
import { Stream } from "../util/stream.ts";
import { numbers } from "../util/number-stream.ts";
import { arrayOf, JavaArray, outOfBounds, spread } from "./arrays.ts";
import { StringIndexOutOfBoundsException } from "./exceptions.ts";
import { format } from "./formatter.ts";
import { type Methods, NEW, noMore } from "./methods.ts";
import { regex, replace, split, WHITESPACE } from "./regex.ts";
import { text, textOrChars } from "./text.ts";
import { requireNonNull } from "../program-errors.ts";

export function charAt(self: string, index: number): BoxedChar {
  if (index >= 0 && index < self.length) return new BoxedChar(self.charCodeAt(index));
  throw new StringIndexOutOfBoundsException(outOfBounds(index, self.length));
}

export function substring(self: string, from: number, to = self.length): string {
  if (from >= 0 && from <= to && to <= self.length) return self.slice(from, to);
  throw new StringIndexOutOfBoundsException(
    `Range [${from}, ${to}) out of bounds for length ${self.length}`,
  );
}

/** What is searched for: text, a char, or a char's code. */
function needle(value: unknown): string {
  if (typeof value === "number") return String.fromCodePoint(value);
  return text(requireNonNull(value, "The argument is null"));
}

const LEADING_SPACE = new RegExp(`^${WHITESPACE}+`);
const TRAILING_SPACE = new RegExp(`${WHITESPACE}+$`);

const stripLeading = (self: string): string => self.replace(LEADING_SPACE, "");
const stripTrailing = (self: string): string => self.replace(TRAILING_SPACE, "");

const compareIgnoringCase = (a: string, b: string): number =>
  compare(a.toLowerCase(), b.toLowerCase());

export const STRING_METHODS: Methods<string> = {
  length: (self) => self.length,
  isEmpty: (self) => self === "",
  isBlank: (self) => stripLeading(self) === "",
  charAt,
  substring,
  indexOf: (self, part: unknown, from?: number) => self.indexOf(needle(part), from),
  lastIndexOf: (self, part: unknown, from?: number) =>
    from! < 0 ? -1 : self.lastIndexOf(needle(part), from),
  contains: (self, part: unknown) => self.includes(needle(part)),
  startsWith: (self, part: string, from = 0) => from >= 0 && self.startsWith(needle(part), from),
  endsWith: (self, part: string) => self.endsWith(needle(part)),
  equalsIgnoreCase: (self, other: string | null) => self.toLowerCase() === other?.toLowerCase(),
  contentEquals: (self, other: unknown) => self === text(other),
  compareTo: compare,
  compareToIgnoreCase: compareIgnoringCase,
  toUpperCase: (self) => self.toUpperCase(),
  toLowerCase: (self) => self.toLowerCase(),
  trim: (self) => self.replace(/^[^!-\uffff]+|[^!-\uffff]+$/g, ""),
  strip: (self) => stripLeading(stripTrailing(self)),
  stripLeading,
  stripTrailing,
  concat: (self, other: string) => self + needle(other),
  repeat(self, count: number) {
    if (count < 0) throw new IllegalArgumentException(`count is negative: ${count}`);
    return self.repeat(count);
  },
  replace: (self, from: unknown, to: unknown) => self.replaceAll(needle(from), () => needle(to)),
  replaceAll: (self, pattern: string, to: string) => replace(self, pattern, to, Infinity),
  replaceFirst: (self, pattern: string, to: string) => replace(self, pattern, to, 1),
  matches: (self, pattern: string) => regex(pattern, (source) => `^(?:${source})$`).test(self),
  split: (self, pattern: string, limit?: number) => arrayOf("String", split(self, pattern, limit)),
  formatted: format,
  toCharArray: (self) =>
    arrayOf(
      "char",
      self.split("").map((char) => charAt(char, 0)),
    ),
  getBytes: bytesOf,
  chars: (self) =>
    numbers(
      "int",
      self.split("").map((char) => char.charCodeAt(0)),
    ),
  lines: (self) =>
    Stream.over(self === "" ? [] : self.replace(/(\r\n?|\n)$/, "").split(/\r\n?|\n/)),
  transform: (self, change: (value: string) => unknown) => change(self),
};

const JavaString = {
  [NEW](source: unknown = "", ...more: unknown[]): string {
    const isBytes =
      source instanceof Uint8Array || (source instanceof JavaArray && source.element === "byte");
    noMore(more.slice(isBytes ? 1 : 0), "new String()");
    return isBytes ? textOfBytes(source as number[], more[0]) : textOrChars(source);
  },
  CASE_INSENSITIVE_ORDER: compareIgnoringCase,
  valueOf(value: unknown, ...more: unknown[]): string {
    noMore(more, "String.valueOf()");
    return textOrChars(value);
  },
  format,
  join(separator: string, ...parts: unknown[]): string {
    const [only] = parts;
    const isIterable =
      parts.length === 1 && typeof only === "object" && Symbol.iterator in Object(only);
    return Array.from(isIterable ? (only as unknown[]) : spread(parts), text).join(separator);
  },
};

export { JavaString as String };

export class StringBuilder {
  static readonly className = "java.lang.StringBuilder";
  #text: string;

  /** A number is a capacity. */
  constructor(start: unknown = "") {
    this.#text = typeof start === "number" || start instanceof BoxedChar ? "" : text(start);
  }

  append(value: unknown, from?: number, to?: number): this {
    this.#text += from === undefined ? textOrChars(value) : substring(value as string, from, to);
    return this;
  }

  insert(index: number, value: unknown): this {
    return this.replace(index, index, textOrChars(value));
  }

  replace(from: number, to: number, replacement: string): this {
    if (from > to) substring(this.#text, from, to);
    this.#text = substring(this.#text, 0, from) + replacement + this.#text.slice(to);
    return this;
  }

  delete(from: number, to: number): this {
    return this.replace(from, to, "");
  }

  deleteCharAt(index: number): this {
    this.charAt(index);
    return this.delete(index, index + 1);
  }

  setCharAt(index: number, char: BoxedChar): void {
    this.deleteCharAt(index).insert(index, char);
  }

  setLength(length: number): void {
    this.#text = substring(this.#text.padEnd(length, "\0"), 0, length);
  }

  reverse(): this {
    this.#text = [...this.#text].reverse().join("");
    return this;
  }

  charAt(index: number): BoxedChar {
    return charAt(this.#text, index);
  }

  substring(from: number, to?: number): string {
    return substring(this.#text, from, to);
  }

  indexOf(part: string, from?: number): number {
    return this.#text.indexOf(part, from);
  }

  length(): number {
    return this.#text.length;
  }

  isEmpty(): boolean {
    return this.#text === "";
  }

  toString(): string {
    return this.#text;
  }
}

export class StringJoiner {
  static readonly className = "java.util.StringJoiner";
  readonly #parts: string[] = [];
  #whenEmpty?: string;

  constructor(
    private readonly separator: string,
    private readonly prefix = "",
    private readonly suffix = "",
  ) {}

  add(part: unknown): this {
    this.#parts.push(text(part));
    return this;
  }

  setEmptyValue(value: string): this {
    this.#whenEmpty = value;
    return this;
  }

  length(): number {
    return this.toString().length;
  }

  toString(): string {
    if (this.#parts.length === 0 && this.#whenEmpty !== undefined) return this.#whenEmpty;
    return this.prefix + this.#parts.join(this.separator) + this.suffix;
  }
}
