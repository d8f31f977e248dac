import { readWasm } from "#java-wasm";
import { Language, type Node as RawNode, Parser, type TreeCursor } from "web-tree-sitter";
import { Refusal } from "../refusal.ts";
import { Node } from "./node.ts";

export interface JavaSyntaxError {
  line: number;
  column: number;
  message: string;
}

const LONGEST_QUOTE = 30;

/** Parses Java: classes, and loose statements and methods as JShell takes them. */
export class JavaParser {
  private constructor(private readonly parser: Parser) {}

  static async load(): Promise<JavaParser> {
    const [wasmBinary, grammar] = await readWasm();
    await Parser.init({ wasmBinary, locateFile: (name: string) => name });
    return new JavaParser(new Parser().setLanguage(await Language.load(grammar)));
  }

  /** Throws a `Refusal` at the first syntax error. */
  parse(source: string): Node {
    const { tree, errors } = this.attempt(source);
    if (!tree) throw new Refusal(errors[0].message, errors[0].line);
    return tree;
  }

  errors(source: string): JavaSyntaxError[] {
    return this.attempt(source).errors;
  }

  /** The last semicolon may be left out. */
  private attempt(source: string): { tree?: Node; errors: JavaSyntaxError[] } {
    const asWritten = this.read(source);
    if (asWritten.tree) return asWritten;
    const completed = this.read(`${source}\n;`);
    return completed.tree ? completed : asWritten;
  }

  private read(source: string): { tree?: Node; errors: JavaSyntaxError[] } {
    const raw = this.parser.parse(source)!;
    const cursor = raw.walk();
    try {
      if (raw.rootNode.hasError) return { errors: errorsIn(raw.rootNode) };
      return { tree: copy(cursor, source), errors: [] };
    } finally {
      cursor.delete();
      raw.delete();
    }
  }
}

/** Each look at a raw node is a call into WebAssembly, so the passes work on a plain copy. */
function copy(cursor: TreeCursor, source: string): Node {
  let line = 1;
  let nextBreak = source.indexOf("\n");
  const visit = (kind: string): Node => {
    const start = cursor.startIndex;
    for (; nextBreak !== -1 && nextBreak < start; line++) {
      nextBreak = source.indexOf("\n", nextBreak + 1);
    }
    const role = cursor.currentFieldName ?? undefined;
    const node = new Node(kind, role, line, start, cursor.endIndex, source);
    if (kind.endsWith("identifier") && !kind.startsWith("scoped")) return node;
    if (!cursor.gotoFirstChild()) return node;
    do {
      const childKind = cursor.nodeType;
      if (!/^[a-z]/.test(childKind) || !cursor.nodeIsNamed) node.tokens.push(childKind);
      else if (!childKind.endsWith("_comment")) node.children.push(visit(childKind));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  };
  return visit(cursor.nodeType);
}

function errorsIn(node: RawNode): JavaSyntaxError[] {
  const inner = node.children.filter((child) => child.hasError).flatMap(errorsIn);
  if (inner.length > 0) return inner;
  const { row, column } = node.startPosition;
  return [{ line: row + 1, column: column + 1, message: `Syntax error: ${faultOf(node)}.` }];
}

function faultOf(node: RawNode): string {
  if (node.isMissing) return node.isNamed ? "something is missing here" : `'${node.type}' expected`;
  if (node.text.startsWith("=>")) return "a Java lambda is written with ->, not =>";
  for (const [open, close] of ["()", "{}"]) {
    const count = (token: string): number => node.children.filter((c) => c.type === token).length;
    if (count(open) > count(close)) return `a '${open}' from here on has no '${close}'`;
  }
  return `unexpected '${node.text.split("\n")[0].slice(0, LONGEST_QUOTE)}'`;
}
