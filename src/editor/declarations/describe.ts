import ts from "typescript";
import { staticsOf, type Api, type Member } from "./api.ts";
import type { Runtime } from "./generate.ts";

/** Describes each global, and each type that can be reached from one by calling methods. */
export function describeApi({ program, globals }: Runtime): Api {
  const checker = program.getTypeChecker();
  const pending = new Map<string, ts.Type>();
  const docOf = (item: ts.Symbol | ts.Signature) =>
    ts.displayPartsToString(item.getDocumentationComment(checker));

  const isOurs = ({ declarations = [] }: ts.Symbol) =>
    declarations.some((node) => !node.getSourceFile().fileName.includes("/node_modules/"));

  /** Java needs no `await`, so a promise of a type counts as the type. */
  function visit(type: ts.Type): string | undefined {
    const plain = checker.getNonNullableType(type);
    const symbol = plain.aliasSymbol ?? plain.getSymbol();
    if (symbol?.name === "Promise")
      return visit(checker.getAwaitedType(plain) ?? checker.getAnyType());
    if (plain.isUnion() || plain.isTypeParameter()) return undefined;
    if (!symbol || !isOurs(symbol) || symbol.name.startsWith("__")) return undefined;
    if (!pending.has(symbol.name))
      pending.set(symbol.name, checker.getDeclaredTypeOfSymbol(symbol));
    return symbol.name;
  }

  function describe(property: ts.Symbol): Member {
    const type = checker.getTypeOfSymbol(property);
    const overloads = type.getCallSignatures().map((signature) => ({
      parameters: signature.parameters.map(nameOfParameter),
      gives: visit(signature.getReturnType()),
      doc: docOf(signature),
    }));
    const doc = overloads.find((overload) => overload.doc)?.doc ?? docOf(property);
    const gives = overloads.length > 0 ? overloads.find((o) => o.gives)?.gives : visit(type);
    return { name: property.name, doc, overloads, gives };
  }

  const api: Api = { globals: {}, members: {} };
  for (const exported of globals.filter(({ name }) => /^[A-Z]/.test(name))) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    api.globals[exported.name] = docOf(symbol);
    pending.set(staticsOf(exported.name), checker.getTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Type) {
      pending.set(exported.name, checker.getDeclaredTypeOfSymbol(symbol));
    }
  }
  // A map's iterator goes on to the entries that `visit` adds along the way.
  for (const [name, type] of pending) {
    const properties = type
      .getProperties()
      .filter((property) => isOurs(property) && isPublic(property));
    api.members[name] = properties.map(describe);
  }
  return api;
}

function nameOfParameter({ name, valueDeclaration: node }: ts.Symbol): string {
  if (!node || !ts.isParameter(node)) return name;
  if (node.dotDotDotToken) return `${name}...`;
  return node.questionToken || node.initializer ? `[${name}]` : name;
}

function isPublic(property: ts.Symbol): boolean {
  const flags = property.valueDeclaration
    ? ts.getCombinedModifierFlags(property.valueDeclaration)
    : 0;
  const isHidden = flags & ts.ModifierFlags.NonPublicAccessibilityModifier;
  const isInternal = property.getJsDocTags().some((tag) => tag.name === "internal");
  return /^[a-z]/i.test(property.name) && !isHidden && !isInternal;
}
