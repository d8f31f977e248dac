import ts from "typescript";
import { staticsOf, type Api, type Member, type Parameter } from "./api.ts";
import type { Runtime } from "./generate.ts";

/** What Java can use: the globals that are classes. */
export function describeApi(runtime: Runtime): Api {
  const classes = runtime.globals.filter(({ name }) => /^[A-Z]/.test(name));
  return explore(runtime, classes).api;
}

/** Describes each of these globals, and each type that can be reached from one by calling methods. */
export function explore({ program }: Runtime, globals: ts.Symbol[]) {
  const checker = program.getTypeChecker();
  const pending = new Map<string, ts.Type>();
  const symbols = new Map<string, ts.Symbol>();
  const docOf = (item: ts.Symbol | ts.Signature) =>
    ts.displayPartsToString(item.getDocumentationComment(checker));

  /** Java needs no `await`, so a promise of a type counts as the type. */
  function visit(type: ts.Type): string | undefined {
    const plain = checker.getNonNullableType(type);
    const symbol = plain.aliasSymbol ?? plain.getSymbol();
    if (symbol?.name === "Promise")
      return visit(checker.getAwaitedType(plain) ?? checker.getAnyType());
    if (plain.isUnion() || plain.isTypeParameter()) return undefined;
    if (!symbol || !isOurs(symbol) || symbol.name.startsWith("__")) return undefined;
    if (!pending.has(symbol.name)) {
      pending.set(symbol.name, checker.getDeclaredTypeOfSymbol(symbol));
      if (!symbols.has(symbol.name)) symbols.set(symbol.name, symbol);
    }
    return symbol.name;
  }

  function describeParameter(parameter: ts.Symbol): Parameter {
    const type = checker.getNonNullableType(checker.getTypeOfSymbol(parameter));
    const given = type.getCallSignatures().at(0)?.parameters.at(0);
    return { label: labelOf(parameter), receives: given && visit(checker.getTypeOfSymbol(given)) };
  }

  function describe(property: ts.Symbol): Member {
    const { name } = property;
    const type = checker.getTypeOfSymbol(property);
    const signatures = type.getCallSignatures();
    const doc = signatures.map(docOf).find(Boolean) ?? docOf(property);
    if (signatures.length === 0) {
      const gives = visit(type);
      // What TypeScript reads as a field, Java reads through an accessor.
      return { name, doc, gives, overloads: isConstant(name) ? [] : [{ parameters: [], gives }] };
    }
    const overloads = signatures.map((signature) => ({
      parameters: signature.parameters.map(describeParameter),
      gives: visit(signature.getReturnType()),
    }));
    return { name, doc, overloads, gives: overloads.find(({ gives }) => gives)?.gives };
  }

  const api: Api = { globals: {}, members: {} };
  for (const exported of globals) {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    symbols.set(exported.name, symbol);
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
      .filter((property) => isOffered(checker, name, property));
    api.members[name] = properties.map(describe);
  }
  return { api, types: pending, symbols };
}

/** A static field that is not a constant describes a type to the runtime, and is not Java's. */
export function isOffered(checker: ts.TypeChecker, owner: string, property: ts.Symbol): boolean {
  const isMethod = checker.getTypeOfSymbol(property).getCallSignatures().length > 0;
  const isPlumbing = owner.startsWith(staticsOf("")) && !isMethod && !isConstant(property.name);
  return isOurs(property) && isPublic(property) && !isPlumbing;
}

function isOurs({ declarations = [] }: ts.Symbol): boolean {
  return declarations.some((node) => !node.getSourceFile().fileName.includes("/node_modules/"));
}

function labelOf({ name, valueDeclaration: node }: ts.Symbol): string {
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

function isConstant(name: string): boolean {
  return /^[A-Z]/.test(name);
}
