import type { Node } from "../syntax/node.ts";
import { Blocking } from "./blocking.ts";
import type { ClassModel } from "./class-model.ts";
import { Imports } from "./imports.ts";

/** The records that a program may use undeclared: each one's components, with their Java types. */
export type SuppliedTypes = Record<string, Record<string, string>>;

/** The words by which a long can come into a program, from its own code or from a library's. */
const SOURCE_OF_LONGS =
  /[lL]ong|\b(\d[\d_]*|0x[\da-fA-F_]+)[lL]\b|\b(interval|delay|count|counting|index|elapsed|timestamp|generate)\b|[mM]illis|[nN]ano|Seconds\(\)|\bto(Minutes|Hours|Days)|Epoch|Retries|[rR]equest|[cC]ontentLength|getSum|getCount|offset/;

/** One program on its way through the translator. */
export class Unit {
  readonly classes: ClassModel[] = [];
  readonly imports: Imports;
  readonly blocking: Blocking;
  /** If not, a whole number of unknown type is an int. */
  readonly mayHoldLongs: boolean;
  /** Whether it makes longs itself, which look like ints at run time. */
  readonly declaresLongs: boolean;
  /** Definitions of the classes that need nothing of a method's scope, supertypes first. */
  readonly definitions: string[] = [];
  /** What the runtime looks up before the program starts, with the constant that holds each. */
  readonly links = new Map<string, { name: string; line: number }>();
  /** How often each name is written. */
  readonly mentions = new Map<string, number>();
  #names = 0;

  constructor(
    program: Node,
    readonly supplied: SuppliedTypes,
  ) {
    program.walk((node) => {
      if (node.kind === "identifier")
        this.mentions.set(node.text, (this.mentions.get(node.text) ?? 0) + 1);
    });
    this.imports = new Imports(program);
    this.blocking = new Blocking(program);
    this.mayHoldLongs = SOURCE_OF_LONGS.test(program.text);
    this.declaresLongs = /\b(Long|\d+[lL])\b/.test(program.text);
  }

  freshName(stem: string): string {
    return `${stem}$${++this.#names}`;
  }

  /** The constant for `$.method(...args)`, which the runtime evaluates once. */
  link(at: Node, method: string, ...args: unknown[]): string {
    const code = `$.${method}(${JSON.stringify(args).slice(1, -1)})`;
    if (!this.links.has(code))
      this.links.set(code, { name: this.freshName(method), line: at.line });
    return this.links.get(code)!.name;
  }
}
