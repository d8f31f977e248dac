import { didYouMean } from "./near-match.ts";

/** Says why `receiver.name()` cannot be called. */
export function explainMissingMethod(
  receiver: object,
  name: string,
  globals: Record<string, unknown>,
): string {
  if (receiver instanceof Promise) {
    return `A missing await: ${name}() was called on the promise of a result. Write (await …).${name}().`;
  }
  if (name in receiver) {
    return `${name} is not a function: it is a field here. Write .${name} with no brackets.`;
  }
  const suggestion = didYouMean(name, methodsOf(receiver));
  const owner = ownerOf(receiver, globals);
  if (!owner) return `${name}() is not a method of this value, or is not simulated.${suggestion}`;

  const sibling = SIBLINGS[owner];
  const siblingType = globals[sibling];
  if (typeof siblingType === "function") {
    const counterpart = typeof receiver === "function" ? siblingType : siblingType.prototype;
    if (name in counterpart) {
      return `${owner}.${name}() does not exist or is not simulated. A ${sibling} has ${name}(), and this is a ${owner}.`;
    }
  }
  return `${owner}.${name}() is not simulated in Fluxlab, or is misspelt.${suggestion}`;
}

const SIBLINGS: Record<string, string> = { Mono: "Flux", Flux: "Mono" };

/** Found among the globals, since a minifier renames the classes themselves. */
function ownerOf(receiver: object, globals: Record<string, unknown>): string | undefined {
  return Object.keys(globals).find((name) =>
    [receiver, receiver.constructor].includes(globals[name] as object),
  );
}

function methodsOf(value: object | null): string[] {
  if (value === null || value === Object.prototype || value === Function.prototype) return [];
  const own = Array.isArray(value) && value !== Array.prototype ? {} : value;
  const methods = Object.entries(Object.getOwnPropertyDescriptors(own))
    .filter(([, property]) => typeof property.value === "function")
    .map(([name]) => name);
  return [...methods, ...methodsOf(Object.getPrototypeOf(value))];
}
