import { staticsOf, type Api, type Member } from "../declarations/api.ts";
import { chainBefore, codeOf, endOfStatement, enclosingCall, type Link } from "./scan.ts";

const TYPE_ARGUMENTS = String.raw`(?:<[\w\s,.?<>[\]]*>)?`;

/**
 * The members that can follow the dot before `offset`, or undefined where no dot is there.
 * It reads the text, not a syntax tree, because the code is unfinished just when this is asked.
 */
export function membersAt(api: Api, source: string, offset: number): Member[] | undefined {
  const code = codeOf(source);
  const before = code.slice(0, offset).trimEnd();
  const dot = [".", "::"].find((mark) => before.endsWith(mark));
  if (!dot) return undefined;

  const end = before.length - dot.length;
  const chain = chainBefore(code, end);
  const members = membersOf(api, typeOf(api, code, chain, end));
  const isMethodReference = dot === "::" && chain.length === 1;
  return isMethodReference ? [...members, ...membersOf(api, chain[0].name)] : members;
}

function membersOf(api: Api, type: string | undefined): Member[] {
  return type !== undefined && Object.hasOwn(api.members, type) ? api.members[type] : [];
}

function typeOf(api: Api, code: string, [first, ...links]: Link[], at: number): string | undefined {
  let type = first && typeOfName(api, code, first, at);
  for (const { name, argumentCount } of links) {
    const member = membersOf(api, type).find((candidate) => candidate.name === name);
    const overload = member?.overloads.find(
      ({ parameters, gives }) => gives && parameters.length === argumentCount,
    );
    type = overload?.gives ?? member?.gives;
  }
  return type;
}

function typeOfName(api: Api, code: string, link: Link, at: number): string | undefined {
  const { name, argumentCount } = link;
  const isCall = argumentCount !== undefined;
  if (Object.hasOwn(api.globals, name)) return isCall ? name : staticsOf(name);

  const lastBefore = (pattern: string) => {
    const all = [...code.matchAll(new RegExp(pattern, "g"))];
    return all.findLast(({ index }) => index < at) ?? all.at(0);
  };
  const follows = isCall ? String.raw`\s*\(` : String.raw`\s*[=;,):]`;
  const declared = lastBefore(String.raw`\b(var|[A-Z][\w.]*)${TYPE_ARGUMENTS}\s+${name}${follows}`);
  const lambda = isCall ? undefined : lastBefore(String.raw`\b${name}\s*->`);

  const isInLambda = lambda && lambda.index < at && !(declared && declared.index > lambda.index);
  if (isInLambda) return typeOfLambdaParameter(api, code, lambda.index);
  if (!declared) return undefined;
  if (declared[1] === "var") return typeOfValue(api, code, declared);

  // A nested type such as `WebClient.Builder` has one name in the runtime.
  const spellings = [declared[1].replaceAll(".", ""), declared[1].split(".").at(-1)];
  return spellings.find((type) => membersOf(api, type).length > 0);
}

function typeOfLambdaParameter(api: Api, code: string, at: number): string | undefined {
  const call = enclosingCall(code, at);
  const chain = call ? chainBefore(code, call.start) : [];
  const method = chain.pop();
  if (!call || !method) return undefined;
  const members = membersOf(api, typeOf(api, code, chain, call.start));
  const overloads = members.find(({ name }) => name === method.name)?.overloads ?? [];
  return overloads.map(({ parameters }) => parameters[call.commas]?.receives).find(Boolean);
}

/** The declaration is cut out first, so that `var a = a.b()` cannot loop. */
function typeOfValue(api: Api, code: string, { 0: text, index }: RegExpExecArray) {
  const others = `${code.slice(0, index)};${code.slice(index + text.length)}`;
  return typeOf(api, others, chainBefore(others, endOfStatement(others, index + 1)), index);
}
