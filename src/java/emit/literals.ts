import { CHAR, DOUBLE, FLOAT, INT, LONG, STRING } from "../model/types.ts";
import { outsideSubset, Refusal } from "../refusal.ts";
import type { Node } from "../syntax/node.ts";
import { quote, type Value } from "./code.ts";

export function wholeLiteral(node: Node, sign = 1n): Value {
  const isLong = /l$/i.test(node.text);
  const digits = node.text.replace(/_|l$/gi, "");
  const isDecimal = !/^0./.test(digits);
  const written = BigInt(digits.replace(/^0(?=\d)/, "0o")) * sign;
  const bits = isLong ? 64 : 32;
  const value = BigInt.asIntN(bits, written);
  const fits = isDecimal ? value === written : written * sign < 2n ** BigInt(bits);
  if (!fits) throw new Refusal(`The number ${node.text} is too large for its type.`, node.line);
  const type = isLong ? LONG : INT;
  if (value === 2n ** 63n - 1n) return { code: "(1 / 0)", type };
  return { code: Number.isSafeInteger(Number(value)) ? `(${value})` : `(${value}n)`, type };
}

export function decimalLiteral(node: Node): Value {
  const type = /f$/i.test(node.text) ? FLOAT : DOUBLE;
  return { code: `$.to.${type.name}(${Number(node.text.replace(/_|[fd]$/gi, ""))})`, type };
}

export function charLiteral(node: Node): Value {
  const text = unescape(node.text.slice(1, -1), node);
  if (text.length !== 1) {
    throw new Refusal(
      "Single quotes hold one character in Java: put text in double quotes.",
      node.line,
    );
  }
  return { code: `$.to.char(${text.charCodeAt(0)})`, type: CHAR };
}

export function stringLiteral(node: Node): Value {
  if (node.first("string_interpolation")) throw outsideSubset("A string template", node);
  const { text } = node;
  if (!text.startsWith('"""') && text.includes("\n")) {
    throw new Refusal("Syntax error: this string is not closed on its line.", node.line);
  }
  const content = text.startsWith('"""') ? textBlock(text) : text.slice(1, -1);
  return { code: quote(unescape(content, node)), type: STRING };
}

function textBlock(text: string): string {
  const lines = text.slice(text.indexOf("\n") + 1, -3).split("\n");
  const significant = lines.filter((line, i) => line.trim() !== "" || i === lines.length - 1);
  const indent = Math.min(...significant.map((line) => line.length - line.trimStart().length));
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}

const ESCAPES: Record<string, string> = {
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  s: " ",
  t: "\t",
  "\n": "",
  '"': '"',
  "'": "'",
  "\\": "\\",
};

function unescape(text: string, at: Node): string {
  return text.replace(
    /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|[^])/g,
    (whole, escape: string) => {
      if (/^u./.test(escape)) return String.fromCharCode(parseInt(escape.slice(-4), 16));
      if (/^[0-7]/.test(escape)) return String.fromCharCode(parseInt(escape, 8));
      if (escape in ESCAPES) return ESCAPES[escape];
      throw new Refusal(`Syntax error: ${whole} is no escape in Java. Write \\${whole}.`, at.line);
    },
  );
}
