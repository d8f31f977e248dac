/* JSON.parse would lose the difference between 4 and 4.0, the order of keys, and Jackson's words. */
import { StreamReadException, UnexpectedEndOfInputException } from "./exceptions.ts";

export type Json =
  { kind: "object"; fields: Map<string, Json> } | { kind: "array"; items: Json[] } | JsonScalar;

export interface JsonScalar {
  kind: "text" | "whole" | "decimal" | "boolean" | "null";
  text: string;
}

const DEEPEST = 500;
const ANY_VALUE = "(JSON String, Number, Array, Object or token 'null', 'true' or 'false')";
const SPACE = /[ \t\r\n]*/y;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/sy;
const NUMBER = /-?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /[\p{L}_$][\p{L}\d_$]*/uy;

/** Reads JSON values from a text, one after another. */
export class JsonParser {
  position = 0;

  constructor(private readonly text: string) {}

  /** The next character that is not white space, or "" at the end. */
  peek(): string {
    this.take(SPACE);
    return this.text.charAt(this.position);
  }

  value(depth = 0): Json {
    const next = this.peek();
    if (next === "{") return this.object(depth + 1);
    if (next === "[") return this.array(depth + 1);
    if (next === '"') return { kind: "text", text: this.string() };
    if (next === "") throw endOfInput(" within/between Object entries");
    return this.number() ?? this.word();
  }

  /** Steps over what stands before an entry. @returns Whether there is one. */
  hasEntry(container: "Object" | "Array", isFirst: boolean): boolean {
    const closer = container === "Object" ? "}" : "]";
    const next = this.peek();
    if (next === "") throw endOfInput(`: expected close marker for ${container}`);
    if (next === closer) return this.skip(false);
    if (next === "}" || next === "]") {
      throw new StreamReadException(`Unexpected close marker '${next}': expected '${closer}'`);
    }
    if (isFirst) return true;
    if (next === ",") return this.skip(true);
    throw this.unexpected(`was expecting comma to separate ${container} entries`);
  }

  private object(depth: number): Json {
    this.enter(depth);
    const fields = new Map<string, Json>();
    while (this.hasEntry("Object", fields.size === 0)) {
      if (this.peek() !== '"')
        throw this.unexpected("was expecting double-quote to start property name");
      const name = this.string();
      if (this.peek() !== ":")
        throw this.unexpected("was expecting a colon to separate property name and value");
      this.position++;
      fields.set(name, this.value(depth));
    }
    return { kind: "object", fields };
  }

  private array(depth: number): Json {
    this.enter(depth);
    const items: Json[] = [];
    while (this.hasEntry("Array", items.length === 0)) items.push(this.value(depth));
    return { kind: "array", items };
  }

  private enter(depth: number): void {
    this.position++;
    if (depth <= DEEPEST) return;
    throw new StreamReadException(
      `Document nesting depth (${depth}) exceeds the maximum allowed (${DEEPEST})`,
    );
  }

  private string(): string {
    const literal = this.take(STRING);
    if (!literal) throw endOfInput(" in VALUE_STRING");
    try {
      return JSON.parse(literal);
    } catch {
      throw new StreamReadException("Illegal unquoted character or escape in string value");
    }
  }

  private number(): Json | undefined {
    const text = this.take(NUMBER);
    if (/^-?0\d/.test(text))
      throw new StreamReadException("Invalid numeric value: Leading zeroes not allowed");
    return text ? { kind: /[.eE]/.test(text) ? "decimal" : "whole", text } : undefined;
  }

  private word(): Json {
    const text = this.take(WORD);
    if (text === "null") return { kind: "null", text };
    if (text === "true" || text === "false") return { kind: "boolean", text };
    if (text)
      throw new StreamReadException(`Unrecognized token '${text}': was expecting ${ANY_VALUE}`);
    const isCloser = "]}".includes(this.peek());
    throw this.unexpected(isCloser ? "expected a value" : `expected a valid value ${ANY_VALUE}`);
  }

  private skip<T>(result: T): T {
    this.position++;
    return result;
  }

  private take(pattern: RegExp): string {
    const start = (pattern.lastIndex = this.position);
    if (pattern.test(this.text)) this.position = pattern.lastIndex;
    return this.text.slice(start, this.position);
  }

  private unexpected(expectation: string): StreamReadException {
    const found = this.peek();
    if (found === "") return endOfInput(" within/between Object entries");
    return new StreamReadException(
      `Unexpected character ('${found}' (code ${found.charCodeAt(0)})): ${expectation}`,
    );
  }
}

function endOfInput(where: string): StreamReadException {
  return new UnexpectedEndOfInputException(`Unexpected end-of-input${where}`);
}
