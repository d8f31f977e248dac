/* A site is one method call in a program, as a function that makes it. */
import { NullPointerException, type Throwable } from "../../jdk/exceptions.ts";
import { to } from "../../jdk/lang/arithmetic.ts";
import { arrayOf, JavaArray, spread } from "../../jdk/lang/arrays.ts";
import { STRING_METHODS } from "../../jdk/lang/strings.ts";
import { ValueMap } from "../../jdk/maps.ts";
import { UsageError } from "../../jdk/program-errors.ts";
import { type Classes, type Installed, RESERVED_NAMES } from "../../jdk/reflect/classes.ts";
import { classOfInstance } from "../../jdk/reflect/definition.ts";
import type { Hints } from "../../jdk/reflect/overloads.ts";
import { thenAccept } from "../../jdk/util/functions.ts";
import { LIST_METHODS, removeAt } from "../../jdk/util/lists.ts";
import { MAP_METHODS, SET_METHODS } from "../../jdk/util/map-methods.ts";

import { JsonNode } from "../../spring/http/json/json-node.ts";
import { CircuitBreakerMetrics } from "../../spring/resilience/window.ts";
import { didYouMean } from "../support/near-match.ts";
import { describeClassOf, getClass, isClass } from "./class-objects.ts";
import {
  builtinMethods,
  fallbackFor,
  hasObjectMethod,
  type Implementation,
  methodIn,
} from "./dispatch.ts";
import { lookUp } from "./library.ts";

export interface SiteOptions {
  /** Whether the caller can wait, if the call blocks. */
  waits: boolean;
  hints?: Hints;
  /** The receiver's static type, and the variable that it is read from. */
  receiver?: string;
  source?: string;
  /** Whether that type is one of the program's classes. */
  isOwn?: boolean;
  /** If so, the first argument is the prototype whose method is meant, as in `super.name()`. */
  isExact?: boolean;
}

export interface Program {
  classes: Classes;
  mayHoldLongs: boolean;
}

type Site = (self: unknown, ...args: unknown[]) => unknown;

/** The libraries' methods that end in `T...`, and take no array otherwise. */
export const TAKES_VARARGS =
  /^(uri|header|defaultHeader|accept|queryParam|pathSegment|build|buildAndExpand|merge|concat|mergeSequential|when|allOf|anyOf|firstWithValue|firstWithSignal|concatWithValues|expectNext|containsExactly|containsExactlyInAnyOrder)$/;

export function cannotWait(call: string): string {
  const places = "a constructor, an initialiser, a comparator, toString() or a synchronized block";
  return `${call} blocks where Fluxlab cannot wait. Blocking is not simulated inside ${places}.`;
}

/** A call's result as Java code may see it. */
export function settled(result: unknown, name: string, waits: boolean): unknown {
  if (waits || !(result instanceof Promise)) return result ?? null;
  throw new UsageError(cannotWait(`${name}()`));
}

export function site(name: string, options: SiteOptions, program: Program): Site {
  const { waits, hints = [], isExact } = options;
  const special = specialCase(name, options, program);
  const alias = RESERVED_NAMES.includes(name) && `${name}()`;
  const isVarargs = TAKES_VARARGS.test(name);

  const call = (self: unknown, holder: unknown, args: unknown[]): unknown => {
    if (self === null || self === undefined) throw nullReceiver(name, options);
    const builtin = builtinMethods(self);
    const method = special?.(self, args) ?? methodIn(builtin, name);
    if (method) return method(self, ...args);
    const members = holder as Record<string, Installed | undefined>;
    const own = (alias && members[alias]) || members[name];
    if (typeof own === "function" && isJavas(own, self, name, builtin)) {
      const spreads = isVarargs && args.at(-1) instanceof JavaArray && !classOfInstance(self);
      return (own.choose?.(args, hints) ?? own).apply(self, spreads ? spread(args) : args);
    }
    const fallback = fallbackFor(self as object, name, program.classes);
    if (fallback) return fallback(self, ...args);
    throw new UsageError(missing(describeClassOf(self), name, builtin ?? self));
  };
  if (isExact) return (self, holder, ...args) => settled(call(self, holder, args), name, waits);
  return (self, ...args) => settled(call(self, self, args), name, waits);
}

/** Whether a value's JavaScript method is one that Java knows, and not JavaScript's own. */
function isJavas(
  method: unknown,
  self: unknown,
  name: string,
  builtin: object | undefined,
): boolean {
  // A library's own kind of map adds methods, as `MultiValueMap` adds `getFirst`.
  if (builtin) return self instanceof ValueMap && method !== ValueMap.prototype[name as "get"];
  if (typeof self === "function")
    return classOfInstance(self) !== undefined || (!isClass(self) && Object.hasOwn(self, name));
  return method !== Object.prototype.toString;
}

type SpecialCase = (self: unknown, args: unknown[]) => Implementation | undefined;

/** The methods for which a static type decides what is meant. */
function specialCase(
  name: string,
  { hints, receiver }: SiteOptions,
  program: Program,
): SpecialCase | undefined {
  if (name === "getClass") return () => (self) => getClass(self, receiver, program.mayHoldLongs);
  if (name === "asDouble")
    return (self) =>
      self instanceof JsonNode
        ? (_, ...args) => to.double(self.asDouble(...(args.map(Number) as [])))
        : undefined;
  if (name === "getFailureRate" || name === "getSlowCallRate")
    return (self) =>
      self instanceof CircuitBreakerMetrics ? () => to.float(self[name]()) : undefined;
  if (name === "getSuppressed")
    return () => (self) => arrayOf("Throwable", (self as Throwable).getSuppressed());
  if (name === "andThen" && receiver?.endsWith("Consumer"))
    return () => thenAccept as Implementation;
  if (name !== "remove" || /Queue|Deque|Collection/.test(receiver ?? "")) return undefined;
  return (self, [argument]) => {
    if (!Array.isArray(self) || typeof argument !== "number") return undefined;
    const hint = hints?.[0];
    if (!hint && self.some((item) => typeof item === "number")) {
      throw new UsageError(
        "Fluxlab cannot tell whether remove() is given an index or an element. Cast it to int or to Integer.",
      );
    }
    return !hint || /^(int|short|byte|\?number)$/.test(hint)
      ? (removeAt as Implementation)
      : undefined;
  };
}

const DESCRIPTORS: Record<string, string> = {
  equals: "Object",
  "Map.get": "Object",
  "List.add": "Object",
  "List.get": "int",
};

/** The JVM's wording, as far as the types are known. */
function nullReceiver(
  name: string,
  { receiver, source, hints = [] }: SiteOptions,
): NullPointerException {
  const owner = /^(List|Map|Set|Optional)$/.test(receiver ?? "")
    ? `java.util.${receiver}`
    : /^(Integer|Long|Double|Boolean)$/.test(receiver ?? "")
      ? `java.lang.${receiver}`
      : receiver;
  const parameters =
    DESCRIPTORS[name] ??
    DESCRIPTORS[`${receiver}.${name}`] ??
    hints.map((hint) => hint ?? "Object").join(", ");
  const subject = source ? `"${source}"` : "the value before it";
  return new NullPointerException(
    `Cannot invoke "${owner ? `${owner}.` : ""}${name}(${name === "toString" ? "" : parameters})" because ${subject} is null`,
  );
}

export function missing(owner: string | undefined, name: string, holder: unknown): string {
  const known: string[] = [];
  for (
    let at = Object(holder);
    at && at !== Object.prototype && at !== Function.prototype;
    at = Object.getPrototypeOf(at)
  ) {
    known.push(...Object.getOwnPropertyNames(at));
  }
  const sibling = { Mono: "Flux", Flux: "Mono" }[owner ?? ""];
  const isSiblings = sibling && name in (lookUp(sibling) as typeof Object).prototype;
  const advice = isSiblings
    ? ` A ${sibling} has ${name}(), and this is a ${owner}.`
    : didYouMean(name, known);
  return `${owner ? `${owner}.` : "The method "}${name}() is not simulated in Fluxlab, or does not exist.${advice}`;
}

const TABLES: Record<string, object> = {
  String: STRING_METHODS,
  List: LIST_METHODS,
  ArrayList: LIST_METHODS,
  Set: SET_METHODS,
  HashSet: SET_METHODS,
  HashMap: MAP_METHODS,
  Map: MAP_METHODS,
};

/** Why a call cannot work, where the receiver's static type shows that before the program runs. */
export function problemWith(
  name: string,
  { receiver = "", isOwn }: SiteOptions,
): string | undefined {
  if (isOwn) return undefined;
  const isChecked = /^(Mono|Flux|StringBuilder)$/.test(receiver);
  const holder = isChecked ? (lookUp(receiver) as typeof Object).prototype : TABLES[receiver];
  return !holder || name in holder || hasObjectMethod(name)
    ? undefined
    : missing(receiver, name, holder);
}
