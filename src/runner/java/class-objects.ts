/* `Foo.class`, `getClass()` and casts. */
import { ClassCastException } from "../../jdk/exceptions.ts";
import type { Methods } from "../../jdk/lang/methods.ts";
import { notSimulated } from "../../jdk/program-errors.ts";
import { BUILTIN_CLASSES, BuiltinClass } from "../../jdk/reflect/builtin-classes.ts";
import { classOfInstance, isJavaClass } from "../../jdk/reflect/definition.ts";
import { isInstance } from "../../jdk/reflect/overloads.ts";
import { CLASS_NAMES, lookUp } from "./library.ts";

/** The value of `Name.class` for one of the libraries' classes. */
export function libraryClass(name: string): unknown {
  const found = BUILTIN_CLASSES.get(name) ?? lookUp(name);
  return isClass(found) ? found : undefined;
}

/** A lambda is an arrow function, and so has no prototype. */
export function isClass(value: unknown): boolean {
  return (
    value instanceof BuiltinClass ||
    (typeof value === "function" && Object.hasOwn(value, "prototype"))
  );
}

/** Looked up among the globals where it must be, since a minifier renames the classes themselves. */
function knownName(type: unknown): string | undefined {
  if (type === String) return "java.lang.String";
  if (Object.hasOwn(type as object, "className")) return (type as BuiltinClass).className;
  return CLASS_NAMES.find((name) => lookUp(name) === type);
}

const BOXES = ["Integer", "Long", "Double", "Float", "Boolean", "Character"];

function classOfValue(value: unknown): unknown {
  const boxes = BOXES.map((name) => BUILTIN_CLASSES.get(name));
  return boxes.find((box) => isInstance(value, box)) ?? (value as object).constructor;
}

/** A short description of a value's class, for messages. */
export function describeClassOf(value: unknown): string | undefined {
  if (Array.isArray(value)) return "List";
  if (value instanceof Map || value instanceof Set) return value instanceof Map ? "Map" : "Set";
  const type = classOfValue(value);
  return type === Object || type === undefined
    ? undefined
    : knownName(type)?.replace(/^.*[.$]/, "");
}

/** `declared` is the static type, which alone tells a small `Long` from an `Integer`. */
export function getClass(
  value: unknown,
  declared: string | undefined,
  mayHoldLongs: boolean,
): unknown {
  if (typeof value === "number" && (declared === "Long" || declared === "Integer"))
    return BUILTIN_CLASSES.get(declared);
  if (typeof value === "number" && mayHoldLongs)
    throw notSimulated("Telling an Integer from a Long by getClass()");
  const type = classOfValue(value);
  const isExact =
    type === String || Object.hasOwn(type as object, "className") || "kind" in (type as object);
  if (isExact) return type;
  throw notSimulated(`getClass() on ${describeClassOf(value) ?? "this value"}`);
}

function nameOf(type: unknown): string {
  const name = knownName(type);
  if (name === undefined) throw notSimulated("The name of this class");
  return name;
}

export function cast(value: unknown, type: unknown): unknown {
  const isLambda = typeof value === "function" && !classOfInstance(value);
  if (value === null || isLambda || isInstance(value, type)) return value;
  const [from, to] = [
    knownName(classOfValue(value)) ?? describeClassOf(value) ?? "Object",
    nameOf(type),
  ];
  const areJdks = from.startsWith("java.") && to.startsWith("java.");
  const where = areJdks ? ` (${from} and ${to} are in module java.base of loader 'bootstrap')` : "";
  throw new ClassCastException(`class ${from} cannot be cast to class ${to}${where}`);
}

export const CLASS_METHODS: Methods<unknown> = {
  getName: nameOf,
  getCanonicalName: (self) => nameOf(self).replaceAll("$", "."),
  getSimpleName: (self) =>
    isJavaClass(self) ? self.definition.simpleName : nameOf(self).replace(/^.*[.$]/, ""),
  isInstance: (self, value: unknown) => isInstance(value, self),
  isAssignableFrom: (self, other: { prototype?: object }) =>
    self === other || isInstance(other.prototype ?? null, self),
  cast: (self, value: unknown) => cast(value, self),
};
