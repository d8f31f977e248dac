import { format } from "prettier";
import ts from "typescript";
import { staticsOf, type ReferenceEntry, type ReferenceType } from "./api.ts";
import { explore, isOffered } from "./describe.ts";
import type { Runtime } from "./generate.ts";

/** In the order shown, each with the folders of `src/` where its types are declared. */
const GROUPS: Record<string, RegExp> = {
  Reactor: /^reactor\/(?!test|concurrent)/,
  "HTTP clients": /^spring\/(client|rest)/,
  "Requests and responses": /^spring\/http/,
  Serving: /^spring\/server/,
  Resilience: /^spring\/resilience/,
  Data: /^spring\/data/,
  Kafka: /^spring\/kafka/,
  Testing: /^(spring|reactor)\/test/,
  "Java and the playground": /^/,
};
const ORDER = Object.keys(GROUPS);

/** Every documented type and function that a program can reach, from the doc comments. */
export async function describeReference(runtime: Runtime): Promise<ReferenceType[]> {
  const checker = runtime.program.getTypeChecker();
  const { types, symbols } = explore(runtime, runtime.globals);

  async function entryOf(symbol: ts.Symbol, name: string): Promise<ReferenceEntry> {
    const signatures = checker.getTypeOfSymbol(symbol).getCallSignatures();
    const sources = signatures.length > 0 ? [...signatures, symbol] : [symbol];
    const docs = sources.map((each) =>
      ts.displayPartsToString(each.getDocumentationComment(checker)),
    );
    const tag = sources.flatMap((each) => each.getJsDocTags()).find((t) => t.name === "example");
    const example = tag && ts.displayPartsToString(tag.text).trim();
    const isProgram = example?.endsWith(";");
    return {
      name,
      doc: [...new Set(docs.length > 1 && docs[0] ? docs.slice(0, -1) : docs)]
        .filter(Boolean)
        .join(" Another form: ")
        .replaceAll(/\s+/g, " ")
        .trim(),
      signatures: signatures.map((signature) => name + signatureOf(signature)),
      program: isProgram
        ? await format(example!, { parser: "typescript", printWidth: 56 })
        : undefined,
      fragment: isProgram ? undefined : example,
    };
  }

  function signatureOf(signature: ts.Signature): string {
    const text = checker.signatureToString(signature, undefined, ts.TypeFormatFlags.NoTruncation);
    return text.replaceAll(" | undefined", "");
  }

  /** The class that a type extends, where that has a page of its own. */
  function parentOf(name: string): string | undefined {
    const parent = types.get(name)?.getBaseTypes()?.at(0)?.getSymbol();
    return parent && symbols.get(parent.name) === parent ? parent.name : undefined;
  }

  async function membersOf(name: string, ownerOf: (name: string) => string) {
    const owner = ownerOf(name);
    const parent = types.get(ownerOf(parentOf(name) ?? ""));
    const isOwn = (property: ts.Symbol) =>
      property.name !== "toString" &&
      parent?.getProperty(property.name)?.declarations?.[0] !== property.declarations?.[0];
    const properties = types.get(owner)?.getProperties() ?? [];
    const entries = properties
      .filter((property) => isOffered(checker, owner, property) && isOwn(property))
      .map(async (property) => ({
        ...(await entryOf(property, property.name)),
        topic: topicOf(property, owner),
      }));
    return (await Promise.all(entries)).filter(({ doc }) => doc);
  }

  const globals = new Set(runtime.globals.map(({ name }) => name));
  const described = [...symbols].map(async ([name, symbol]) => ({
    ...(await entryOf(symbol, name)),
    group: ORDER.find((group) => GROUPS[group].test(pathOf(symbol)))!,
    parent: parentOf(name),
    members: [...(await membersOf(name, staticsOf)), ...(await membersOf(name, String))],
  }));
  return (await Promise.all(described))
    .filter(({ name, doc, members }) => members.length > 0 || (doc && globals.has(name)))
    .sort(
      (a, b) => ORDER.indexOf(a.group) - ORDER.indexOf(b.group) || a.name.localeCompare(b.name),
    );
}

function pathOf(symbol: ts.Symbol): string {
  return symbol.declarations?.[0].getSourceFile().fileName.split("/src/").at(-1) ?? "";
}

/** Mono's and Flux's operators are declared one topic a file. */
function topicOf(member: ts.Symbol, owner: string): string {
  const [, file] = /^reactor\/api\/(?:mono-|flux-)?(\w+)/.exec(pathOf(member)) ?? [];
  if (file === "chain") return "Subscribing";
  if (file) return file[0].toUpperCase() + file.slice(1);
  return owner.startsWith(staticsOf("")) ? "Called on the name" : "Methods";
}
