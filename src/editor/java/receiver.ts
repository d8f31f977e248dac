import { staticsOf, type Api, type Member } from "../declarations/api.ts";

/** One link of a chain such as `client.get().uri(path)`. */
interface Link {
  name: string;
  /** Missing where it is not a call. */
  argumentCount?: number;
}

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const TYPE_ARGUMENTS = String.raw`(?:<[\w\s,.?<>[\]]*>)?`;

/**
 * The members that can follow the dot before `offset`, or undefined where no dot is there.
 * It reads the text, not a syntax tree, because the code is unfinished just when this is asked.
 */
export function membersAt(api: Api, source: string, offset: number): Member[] | undefined {
  const code = source.replaceAll(NOT_CODE, blank);
  const dot = /(?:\.|::)\s*$/.exec(code.slice(0, offset));
  if (!dot) return undefined;
  const chain = chainBefore(code, dot.index);
  const members = membersOf(api, typeOf(api, code, chain));
  const isMethodReference = dot[0].startsWith(":") && chain.length === 1;
  return isMethodReference ? [...members, ...membersOf(api, chain[0].name)] : members;
}

/** Keeps every offset, and leaves a literal standing as one argument. */
function blank(text: string): string {
  return (text.startsWith("/") ? " " : "0").padEnd(text.length);
}

function membersOf(api: Api, type: string | undefined): Member[] {
  return type !== undefined && Object.hasOwn(api.members, type) ? api.members[type] : [];
}

/** Reads backwards from `end`, over names, dots and argument lists. */
function chainBefore(code: string, end: number): Link[] {
  const chain: Link[] = [];
  let rest = code.slice(0, end).trimEnd();
  for (;;) {
    const call = rest.endsWith(")") ? argumentsAtEndOf(rest) : undefined;
    if (call) rest = rest.slice(0, call.start).trimEnd();
    const name = /\w+$/.exec(rest.slice(-100))?.[0];
    if (!name) return [];
    chain.unshift({ name, argumentCount: call?.count });
    rest = rest.slice(0, -name.length).trimEnd();
    if (!rest.endsWith(".")) return chain[0].name === "this" ? chain.slice(1) : chain;
    rest = rest.slice(0, -1).trimEnd();
  }
}

function argumentsAtEndOf(code: string): { start: number; count: number } | undefined {
  let depth = 0;
  let commas = 0;
  for (let index = code.length - 1; index >= 0; index--) {
    if (")}]".includes(code[index])) depth++;
    if ("({[".includes(code[index])) depth--;
    if (code[index] === "," && depth === 1) commas++;
    if (depth === 0)
      return { start: index, count: code.slice(index + 1, -1).trim() ? commas + 1 : 0 };
  }
  return undefined;
}

function typeOf(api: Api, code: string, [first, ...links]: Link[]): string | undefined {
  let type = first && typeOfName(api, code, first);
  for (const { name, argumentCount } of links) {
    const member = membersOf(api, type).find((candidate) => candidate.name === name);
    const overload = member?.overloads.find(
      (o) => o.parameters.length === argumentCount && o.gives,
    );
    type = overload?.gives ?? member?.gives;
  }
  return type;
}

/** The type of a class name, or of a variable or method as the program declares it. */
function typeOfName(api: Api, code: string, { name, argumentCount }: Link): string | undefined {
  const isCall = argumentCount !== undefined;
  if (Object.hasOwn(api.globals, name)) return isCall ? name : staticsOf(name);

  const follows = isCall ? String.raw`\s*\(` : String.raw`\s*[=;,):]`;
  const declaration = String.raw`\b(var|[A-Z][\w.]*)${TYPE_ARGUMENTS}\s+${name}${follows}`;
  const found = new RegExp(declaration).exec(code);
  if (!found) return undefined;
  // A nested type such as `WebClient.Builder` is `WebClientBuilder` or `Builder` in the runtime.
  const spellings = [found[1].replaceAll(".", ""), found[1].split(".").at(-1)];
  if (found[1] !== "var") return spellings.find((type) => membersOf(api, type).length > 0);

  // The declaration is cut out, so that `var a = a.b()` cannot loop.
  const value = found.index + found[0].length;
  const others = code.slice(0, found.index) + ";" + code.slice(value);
  return typeOf(api, others, chainBefore(others, endOfStatement(others, found.index + 1)));
}

function endOfStatement(code: string, start: number): number {
  let depth = 0;
  for (let index = start; index < code.length; index++) {
    if ("({".includes(code[index])) depth++;
    if (")}".includes(code[index])) depth--;
    if (code[index] === ";" && depth === 0) return index;
  }
  return code.length;
}
