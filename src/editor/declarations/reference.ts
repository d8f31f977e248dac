import { format } from "prettier";
import ts from "typescript";
import { staticsOf, type ReferenceEntry, type ReferenceType } from "./api.ts";
import { explore, isOffered } from "./describe.ts";
import type { Runtime } from "./generate.ts";

/** By the folder in `src/` where a type is declared. The first that fits wins. */
const GROUPS: [RegExp, string][] = [
  [/^spring\/testing|^reactor\/test/, "Testing"],
  [/^reactor/, "Reactor"],
  [/^spring\/(client|rest)/, "HTTP clients"],
  [/^spring\/http/, "Requests and responses"],
  [/^spring\/server/, "Serving"],
  [/^spring\/resilience/, "Resilience"],
  [/^spring\/data/, "Data"],
  [/^spring\/kafka/, "Kafka"],
  [/^/, "Java and the playground"],
];

const ORDER = [1, 2, 3, 4, 5, 6, 7, 0, 8].map((index) => GROUPS[index][1]);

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
      doc: [...new Set(signatures.length > 0 && docs[0] ? docs.slice(0, -1) : docs)]
        .join(" ")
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

  async function membersOf(owner: string) {
    const properties = types.get(owner)?.getProperties() ?? [];
    const entries = properties
      .filter((property) => isOffered(checker, owner, property) && property.name !== "toString")
      .map(async (property) => ({
        ...(await entryOf(property, property.name)),
        topic: topicOf(property, owner),
      }));
    return (await Promise.all(entries)).filter(({ doc }) => doc);
  }

  const described = [...symbols].map(async ([name, symbol]) => ({
    ...(await entryOf(symbol, name)),
    group: GROUPS.find(([folder]) => folder.test(pathOf(symbol)))![1],
    members: [...(await membersOf(staticsOf(name))), ...(await membersOf(name))],
  }));
  return (await Promise.all(described))
    .filter(({ doc, members }) => doc || members.length > 0)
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
