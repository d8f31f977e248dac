import { decode, INNER_SLASH } from "../http/uri/encoding.ts";

/** `/{*rest}`, `/**`, `{name}` or `{name:regex}`, `*`, `?`, or any other character. */
const TOKEN = /\/\{\*(\w+)\}$|\/\*\*$|\{([\w-]+)(?::((?:[^{}]|\{[^{}]*\})+))?\}|./gs;
const WILDCARD_WEIGHT = 100;
const CATCH_ALL_WEIGHT = 10_000;

/** A mapping's path, such as `/wards/{ward}/beds`. */
export class PathPattern {
  readonly text: string;
  /** Of two patterns that match, the less vague one wins. */
  vagueness = 0;
  private readonly names: string[] = [];
  private readonly regex: RegExp;

  constructor(text: string) {
    this.text = text.startsWith("/") ? text : `/${text}`;
    const source = this.text.replace(TOKEN, (token, rest, name, form) =>
      this.translate(token, rest, name, form),
    );
    this.regex = new RegExp(`^${source}$`, "s");
  }

  /** The values of its variables, if a raw path matches. */
  match(rawPath: string): Map<string, string> | undefined {
    // What follows a semicolon in a segment is its matrix variables, and no part of its name.
    const found = this.regex.exec(
      decode(rawPath.replace(/;[^/]*/g, "").replace(/%2f/gi, INNER_SLASH)),
    );
    if (!found) return undefined;
    const valueAt = (index: number): string =>
      found.groups![`v${index}`]?.replaceAll(INNER_SLASH, "/") ?? "";
    return new Map(this.names.map((name, index) => [name, valueAt(index)]));
  }

  private translate(token: string, rest?: string, name?: string, form = "[^/]+"): string {
    if (rest !== undefined || token === "/**") {
      this.vagueness += CATCH_ALL_WEIGHT;
      return `${this.capture(rest, "/.*")}?`;
    }
    if (name !== undefined) {
      this.vagueness++;
      return this.capture(name, form);
    }
    if (token !== "*") return token === "?" ? "[^/]" : token.replace(/[^\w/]/, "\\$&");
    this.vagueness += WILDCARD_WEIGHT;
    return "[^/]*";
  }

  private capture(name: string | undefined, form: string): string {
    return name === undefined ? `(?:${form})` : `(?<v${this.names.push(name) - 1}>${form})`;
  }
}
